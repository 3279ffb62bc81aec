import { indexBy } from '../index-by'
import { isWithinEdits } from '../likeness'
import { thingKey } from '../words/thing-key'
import type { Register, Section } from './items'
import { liveItems } from './lookup'

/** In shorter names, one letter makes another word. */
const MIN_LENGTH_FOR_TYPO = 8

/** For each section, an earlier one beside it with nearly its name, as copies of one FAQ leave behind. */
export function twinSections({ sections }: Register): Map<Section, Section> {
  const twins = new Map<Section, Section>()
  for (const peers of indexBy(liveItems(sections), ({ parent }) => [parent ?? '']).values()) {
    const keyed = peers.map((section) => ({ section, key: thingKey(section.name) }))
    for (const [index, { section, key }] of keyed.entries()) {
      const twin = keyed.slice(0, index).find((other) => areAlike(key, other.key))
      if (twin) twins.set(section, twin.section)
    }
  }
  return twins
}

function areAlike(a: string, b: string): boolean {
  const allowsTypo = Math.min(a.length, b.length) >= MIN_LENGTH_FOR_TYPO && !/\d/.test(a + b)
  return a !== '' && isWithinEdits(a, b, allowsTypo ? 1 : 0)
}

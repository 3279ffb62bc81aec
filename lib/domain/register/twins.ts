import { indexBy } from '../index-by'
import { isWithinEdits } from '../likeness'
import { thingKey } from '../words/thing-key'
import { keysIn } from '../words/tokenise'
import type { Register, Section } from './items'
import { liveItems } from './lookup'
import { sectionPath } from './sections'

/** In shorter names, one letter makes another word. */
const MIN_LENGTH_FOR_TYPO = 8

/**
 * For each section, another that it may be a second name for, as copies of one FAQ leave behind: one beside it with
 * nearly its name or with a name that goes on from it, or one whose path it spells out. `areBothMeant` says that someone
 * made both on purpose, which rules out a name that only goes on.
 */
export function twinSections(
  register: Register,
  areBothMeant: (a: Section, b: Section) => boolean = () => false,
): Map<Section, Section> {
  const twins = new Map<Section, Section>()
  const all = liveItems(register.sections)
  const pathKey = ({ id }: Section): string =>
    sectionPath(register, id)
      .map(({ name }) => thingKey(name))
      .join('')
  const byPath = indexBy(all, (section) => [section.parent ? pathKey(section) : null])
  for (const peers of indexBy(all, ({ parent }) => [parent ?? '']).values()) {
    const keyed = peers.map((section) => ({ section, key: thingKey(section.name), words: keysIn(section.name) }))
    for (const [index, { section, key, words }] of keyed.entries()) {
      const earlier = keyed.slice(0, index)
      const twin =
        earlier.find((other) => areAlike(key, other.key))?.section ??
        (section.parent ? undefined : byPath.get(key)?.[0]) ??
        earlier.find((other) => goesOn(words, other.words) && !areBothMeant(section, other.section))?.section
      if (twin) twins.set(section, twin)
    }
  }
  return twins
}

/** Whether one name starts with all of the other. A single word, as "Magic" in "Magic items", is not enough. */
function goesOn(a: string[], b: string[]): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a]
  return shorter.length > 1 && shorter.length < longer.length && shorter.every((word, index) => word === longer[index])
}

function areAlike(a: string, b: string): boolean {
  const allowsTypo = Math.min(a.length, b.length) >= MIN_LENGTH_FOR_TYPO && !/\d/.test(a + b)
  return a !== '' && isWithinEdits(a, b, allowsTypo ? 1 : 0)
}

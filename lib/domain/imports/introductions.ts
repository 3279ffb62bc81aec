import { type Message, msg } from '../messages/message'
import { sectionLabel } from '../register/sections'
import { canonicalise, MAX_CHARACTERS } from '../richtext/canonicalise'
import { mapMentions } from '../richtext/map'
import type { RichText } from '../richtext/nodes'
import { toPlainText } from '../richtext/plain-text'
import { wordKey } from './compare'
import type { Skipped } from './entry'
import type { Filing } from './filing'
import type { RegisterDraft } from './register-draft'

/** Every introduction that each section and authority has had, by `kind/id`. */
export type FormerIntroductions = ReadonlyMap<string, RichText[]>

/** What became of a passage, in words, and whether it stands in an introduction. */
export interface Introduced {
  reason: Message
  isKept: boolean
}

/** Room for the line breaks between two passages, in characters. */
const SEPARATOR_ALLOWANCE = 10

/**
 * Adds each passage to its introduction, unless that has it or once had it: what an archivist took out stays out.
 * Nothing is ever removed. `defaultAuthority` is for prose that stands under none.
 */
export function addIntroductions(
  passages: Skipped[],
  defaultAuthority: string,
  draft: RegisterDraft,
  filing: Filing,
  former: FormerIntroductions,
): Map<Skipped, Introduced> {
  const { register } = draft
  const outcomes = new Map<Skipped, Introduced>()
  const targets = new Map<string, { current: string; former: string; blocks: RichText['content']; length: number }>()

  for (const passage of passages) {
    if (!passage.introduction) continue
    const { section, authority, text } = passage.introduction
    const kind = section.length > 0 ? 'sections' : 'authorities'
    const id = kind === 'sections' ? filing.find(section) : (authority ?? defaultAuthority)
    const item = draft.item(kind, id ?? '')
    if (!item) continue

    const key = `${kind}/${item.id}`
    const keyOf = (versions: RichText[]): string => versions.map((version) => wordKey(toPlainText(version))).join('\n')
    const target = targets.get(key) ?? {
      current: keyOf([item.introduction]),
      former: keyOf(former.get(key) ?? []),
      blocks: [],
      length: toPlainText(item.introduction).length,
    }
    targets.set(key, target)
    const plain = toPlainText(text)
    const name = kind === 'sections' ? sectionLabel(register, item.id) : item.name
    const length = target.length + plain.length + SEPARATOR_ALLOWANCE
    let outcome = 'added'
    if (target.current.includes(wordKey(plain))) outcome = 'present'
    else if (target.former.includes(wordKey(plain))) outcome = 'removed'
    else if (length > MAX_CHARACTERS) outcome = 'tooLong'
    const isKept = outcome === 'added' || outcome === 'present'
    outcomes.set(passage, { reason: msg('import.introduction', { outcome, name }), isKept })
    if (outcome !== 'added') continue
    target.blocks.push(...mapMentions(text, () => null).content)
    target.current += wordKey(plain)
    target.length = length
  }

  for (const [key, { blocks }] of targets) {
    const [kind, id] = key.split('/') as ['sections' | 'authorities', string]
    const item = draft.item(kind, id)
    if (!item || blocks.length === 0) continue
    const introduction = canonicalise({ type: 'doc', content: [...item.introduction.content, ...blocks] })
    draft.put(kind, { ...item, introduction })
  }
  return outcomes
}

import { type Message, msg, t } from '../messages/message'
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

/**
 * Adds each passage to its introduction, unless that has it or once had it: what an archivist took out stays out.
 * Nothing is ever removed. `own` is the authority of prose that stands under none.
 */
export function addIntroductions(
  passages: Skipped[],
  own: string,
  draft: RegisterDraft,
  filing: Filing,
  former: FormerIntroductions,
): Map<Skipped, Introduced> {
  const { register } = draft
  const outcomes = new Map<Skipped, Introduced>()
  const targets = new Map<string, { says: string; said: string; blocks: RichText['content']; length: number }>()

  for (const passage of passages) {
    if (!passage.introduction) continue
    const { section, authority, text } = passage.introduction
    const [kind, id] =
      section.length > 0 ? (['sections', filing.find(section)] as const) : (['authorities', authority ?? own] as const)
    const item = draft.item(kind, id ?? '')
    if (!item) continue

    const key = `${kind}/${item.id}`
    const keyOf = (versions: RichText[]): string => versions.map((version) => wordKey(toPlainText(version))).join('\n')
    const target = targets.get(key) ?? {
      says: keyOf([item.introduction]),
      said: keyOf(former.get(key) ?? []),
      blocks: [],
      length: toPlainText(item.introduction).length,
    }
    targets.set(key, target)
    const plain = toPlainText(text)
    const name = t('import.theIntroductionOf', {
      kind: kind === 'sections' ? sectionLabel(register, item.id) : item.name,
    })
    if (target.says.includes(wordKey(plain)))
      outcomes.set(passage, { reason: msg('import.isInAlready', { name }), isKept: true })
    else if (target.said.includes(wordKey(plain)))
      outcomes.set(passage, { reason: msg('import.takenOut', { name }), isKept: false })
    else if (target.length + plain.length + 10 > MAX_CHARACTERS)
      outcomes.set(passage, { reason: msg('import.tooLongFor', { name }), isKept: false })
    else {
      outcomes.set(passage, { reason: msg('import.goesInto', { name }), isKept: true })
      target.blocks.push(...mapMentions(text, () => null).content)
      target.says += wordKey(plain)
      target.length += plain.length + 10
    }
  }

  for (const [key, { blocks }] of targets) {
    const [kind, id] = key.split('/') as ['sections' | 'authorities', string]
    const item = draft.item(kind, id)
    if (item && blocks.length > 0)
      draft.put(kind, {
        ...item,
        introduction: canonicalise({ type: 'doc', content: [...item.introduction.content, ...blocks] }),
      })
  }
  return outcomes
}

import { isEqual } from '../canonical-json'
import type { Moment } from '../dates/moment'
import { append } from '../index-by'
import type { Register, Term } from '../register/items'
import { bareText } from '../richtext/lines'
import type { RichText } from '../richtext/nodes'

/** A text that a term had, until the ledger recorded another. */
interface FormerText {
  text: RichText
  replaced: Moment
  /** The date of the list that replaced it, if that had one. */
  date: string | null
  /** False where only its markup changed, or where the term was left with no text. */
  isReworded: boolean
}

/** By the term's id, oldest first. A term whose text has never changed is not in it. */
export type TermHistories = ReadonlyMap<string, readonly FormerText[]>

/** Equal for two texts that differ only in formatting, spacing, bullets, or the shape of quotes and dashes. */
export function wordingKey(text: RichText): string {
  return bareText(text)
    .normalize('NFKC')
    .replace(/[‘’‚′]/g, "'")
    .replace(/[“”„«»″]/g, '"')
    .replace(/\p{Pd}|−/gu, '-')
    .replace(/^• /gm, '')
    .replace(/(?<=\d)\s+(?=\d)/g, '\0')
    .replace(/\s/g, '')
}

/** Gives the histories after some edits of the terms, which start from `terms`. */
export function withFormerTexts(
  histories: TermHistories,
  terms: Register['terms'],
  edits: { terms: Term[]; moment: Moment }[],
): TermHistories {
  const edited = new Map<string, Term>()
  const added = new Map<string, FormerText[]>()
  for (const { terms: changed, moment } of edits) {
    for (const term of changed) {
      const { text } = edited.get(term.id) ?? terms.get(term.id) ?? {}
      edited.set(term.id, term)
      if (!text || isEqual(text, term.text)) continue
      const isReworded = term.text !== undefined && wordingKey(text) !== wordingKey(term.text)
      append(added, term.id, { text, replaced: moment, date: term.textDate ?? null, isReworded })
    }
  }
  if (added.size === 0) return histories
  const longer = [...added].map(([id, texts]) => [id, [...(histories.get(id) ?? []), ...texts]] as const)
  return new Map([...histories, ...longer])
}

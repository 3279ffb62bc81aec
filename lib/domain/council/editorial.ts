import { diffArrays } from 'diff'
import { isEqual } from '../canonical-json'
import { resolveCitation } from '../citations/resolve'
import { rulingIn, type View } from '../ledger/view'
import { type Message, msg } from '../messages/message'
import { toLines } from '../richtext/lines'
import type { TextPart } from '../richtext/node-rules'
import { NODES, partsOf } from '../richtext/node-rules'
import type { RichText } from '../richtext/nodes'
import { excerptsIn, type Wording } from '../rulings/content'
import { fieldLabel, fieldsWhere, ruleOf } from '../rulings/fields'
import { openingVerdict } from '../rulings/verdict'
import { isWord, splitWords } from '../words/split'
import { type Change, describeChange } from './change'
import { weightyEdit } from './weighty-words'

/** How many words of one ruling an editorial proposal may add, and how many it may remove. */
export const EDITORIAL_WORDS = 5

/** Why the changes need a full vote, or null if they are editorial. */
export function whyNotEditorial(view: View, changes: Change[]): Message | null {
  for (const change of changes) {
    if (change.kind === 'translate') {
      if (view.settings.translationsNeedFullVote) return msg('council.translationsNeedVote')
      continue
    }
    if (change.kind !== 'amend') return msg('council.notAmendment', { change: describeChange(change) })
    const { ruling } = change
    const before = rulingIn(view, ruling).content
    const after = change.wording

    const field = fieldsWhere(({ editorial }) => editorial === 'never').find((key) => !isEqual(before[key], after[key]))
    if (field) return msg('council.changesField', { field: fieldLabel(field), ruling })
    if (!isEqual(worksCited(view, before), worksCited(view, after))) return msg('council.changesWhichWorks', { ruling })
    if (excerptsIn([after]).some((digest) => !excerptsIn([before]).includes(digest)))
      return msg('council.quotesNewPassage', { ruling })
    const oldTexts = wordedFields(view, before)
    const newTexts = wordedFields(view, after)
    if (!isEqual(fixedIn(oldTexts), fixedIn(newTexts))) return msg('council.changesDiagram', { ruling })
    const edit = editedWords(oldTexts, newTexts)
    if (!edit) return msg('council.changesMoreThan', { max: EDITORIAL_WORDS, ruling })
    if (openingVerdict(before.answer) !== openingVerdict(after.answer))
      return msg('council.changesOpeningYes', { ruling })
    const dropped = keptIn(oldTexts).find((kept) => !keptIn(newTexts).includes(kept))
    if (dropped) return msg('council.takesMentionOut', { dropped, ruling })
    const weighty = weightyEdit(edit.removed, edit.added)
    if (weighty) return msg('council.itChangesIn', { weighty, ruling })
  }
  return null
}

/** Gives the fields of which an editorial proposal may change a few words. */
function wordedFields({ register, excerpts }: View, wording: Wording): RichText[] {
  const fields = fieldsWhere(({ editorial }) => editorial === 'a-few-words')
  return fields.map((field) => ruleOf(field).show(wording[field], register, excerpts))
}

/** Gives the nodes that an editorial proposal may not add, change or remove. */
function fixedIn(texts: RichText[]): TextPart[] {
  return texts.flatMap(partsOf).filter(({ type }) => NODES[type].editorial === 'fixed')
}

/** Gives the text of the nodes that an editorial proposal may not remove. */
function keptIn(texts: RichText[]): string[] {
  const parts = texts.flatMap(partsOf).filter(({ type }) => NODES[type].editorial === 'kept')
  return parts.map((part) => ('attrs' in part ? Object.values(part.attrs).join() : part.type))
}

function worksCited({ register }: View, { citations, sections, authority }: Wording): string[] {
  const works = citations.map(
    ({ text }) => resolveCitation(register, text, sections, authority).publication?.id ?? `“${text}”`,
  )
  return [...new Set(works)].sort()
}

type Edit = Record<'removed' | 'added', string[]>

/** Gives the edited words, or null if they are too many. A change of letter case counts, but is not among them. */
function editedWords(before: RichText[], after: RichText[]): Edit | null {
  const exact = diffWords(before, after, (a, b) => a === b)
  if (!exact || Math.max(exact.removed.length, exact.added.length) > EDITORIAL_WORDS) return null
  const spelling = (word: string): string => word.toLowerCase().replaceAll('’', "'")
  return diffWords(before, after, (a, b) => spelling(a) === spelling(b))
}

function diffWords(before: RichText[], after: RichText[], comparator: (a: string, b: string) => boolean): Edit | null {
  const edit: Edit = { removed: [], added: [] }
  const updated = wordsByField(after)
  for (const [index, words] of wordsByField(before).entries()) {
    const parts = diffArrays(words, updated[index] ?? [], { comparator, maxEditLength: 2 * EDITORIAL_WORDS })
    if (!parts) return null
    edit.removed.push(...parts.flatMap(({ removed, value }) => (removed ? value : [])))
    edit.added.push(...parts.flatMap(({ added, value }) => (added ? value : [])))
  }
  return edit
}

/** A mention counts as this word, since its id is a pointer and no number of the rule's. */
const MENTION = 'mention'

/** Signs that change a number beside them, as in "D6 + 1" and "1/2". */
const SIGN = /^[-+−–*×/÷<>=≤≥%]$/

function wordsByField(texts: RichText[]): string[][] {
  return texts.map((text) =>
    toLines(text).flatMap((line) => {
      const words = line.tokens.map((token) => (token.mention ? ` ${MENTION} ` : token.text)).join('')
      const tokens = splitWords(words).filter((token) => token.trim())
      const isByNumber = (index: number): boolean => /\d/.test(`${tokens[index - 1]}${tokens[index + 1]}`)
      return tokens.filter((token, index) => isWord(token) || (SIGN.test(token) && isByNumber(index)))
    }),
  )
}

// Turns someone's edit of our files in a repository into changes for the council.

import { isEqual } from '../canonical-json'
import type { ChangeRequest } from '../council/request'
import { keepFormatting } from '../imports/formatting'
import { indexBy } from '../index-by'
import { rulesetLanguage } from '../ledger/reading-locale'
import type { Ruling } from '../ledger/ruling'
import { renditionOf, withWords } from '../ledger/translations'
import type { View } from '../ledger/view'
import { rulingIn } from '../ledger/view'
import type { Message } from '../messages/message'
import { msg } from '../messages/message'
import { diagramsIn } from '../richtext/node-rules'
import type { RichText } from '../richtext/nodes'
import { EMPTY_TEXT } from '../richtext/nodes'
import { toPlainText } from '../richtext/plain-text'
import type { Verdict, Wording } from '../rulings/content'
import { wordingOf } from '../rulings/content'
import { diagramsAsText } from '../rulings/erratum'
import { mergeWording, settleWording } from '../rulings/merge'
import { inferVerdict } from '../rulings/verdict'
/** What differs between our copy of a ruling and theirs. Both sides are as the file was read, which may lose detail. */
interface RulingEdit {
  id: string
  before: Partial<Wording>
  after: Partial<Wording>
}

/** What a file format's reader found. Every difference between the files is in one of these. */
export interface FoundEdits {
  edits: RulingEdit[]
  added: Partial<Wording>[]
  leftOut: Message[]
}

export interface ProposedEdits {
  changes: ChangeRequest[]
  /** The differences that no change covers. */
  leftOut: Message[]
}

/** The view that the files were written from, and their language, if they are a translation. */
export interface Written {
  view: View
  language: string | null
}

/**
 * Gives the changes that make the same edits. Each amendment builds on the revision that the file showed, so it undoes
 * nothing that the council has decided since.
 */
export function proposeEdits(latest: View, written: Written, found: FoundEdits): ProposedEdits {
  const proposed: ProposedEdits = { changes: [], leftOut: [...found.leftOut] }
  for (const [id, edits] of indexBy(found.edits, (edit) => [edit.id])) {
    const outcome = changesOfRuling(latest, written, rulingIn(written.view, id), edits)
    if (Array.isArray(outcome)) proposed.changes.push(...outcome)
    else proposed.leftOut.push(outcome)
  }
  const language = written.language && written.language !== rulesetLanguage(latest) ? written.language : undefined
  for (const wording of found.added) {
    const verdict = verdictOf({ question: null, answer: EMPTY_TEXT, ...wording })
    proposed.changes.push({ kind: 'create', wording: { verdict, language, ...wording } })
  }
  return proposed
}

/** Gives the reason instead, if the edits lead to no change. */
function changesOfRuling(
  latest: View,
  written: Written,
  ruling: Ruling,
  edits: RulingEdit[],
): ChangeRequest[] | Message {
  const { id, revision, content } = ruling
  const rendition = renditionOf(written.view, ruling, written.language)
  const shown = wordingOf(withWords(content, rendition))
  // A ruling stands under each of its sections or terms, and each copy may have been edited.
  let wording = shown
  for (const edit of edits) {
    const merged = mergeWording(shown, applyEdit(shown, edit), wording)
    if (merged.conflicts.length > 0) return msg('repositoryEdit.twoWays', { id })
    wording = merged.wording
  }
  if (isEqual(wording, shown)) return msg('repositoryEdit.changesNothing', { id })

  if (rendition.state !== 'translated') {
    const isVerdictDue = wording.verdict === shown.verdict && verdictOf(wording) !== verdictOf(shown)
    const verdict = isVerdictDue ? verdictOf(wording) : wording.verdict
    return [{ kind: 'amend', ruling: id, base: revision, wording: { ...wording, verdict } }]
  }

  const { title, question, answer } = wording
  const changes: ChangeRequest[] = []
  if (!isEqual([title, question, answer], [shown.title, shown.question, shown.answer])) {
    if (!isEqual(renditionOf(latest, rulingIn(latest, id), written.language), rendition))
      return msg('repositoryEdit.translatedSince', { id })
    changes.push({ kind: 'translate', id, language: rendition.language, words: { title, question, answer } })
  }
  const original = { ...wording, title: content.title, question: content.question, answer: content.answer }
  if (!isEqual(original, wordingOf(content)))
    changes.push({ kind: 'amend', ruling: id, base: revision, wording: original })
  return changes
}

/** A three-way merge, so that what the file cannot hold stays: pictures, mentions and pinned passages. */
function applyEdit(stored: Wording, { before, after }: RulingEdit): Wording {
  const whole = (side: Partial<Wording>): Wording => ({
    ...stored,
    ...side,
    citations: (side.citations ?? stored.citations).flatMap((citation) => {
      const same = stored.citations.filter(({ text }) => text === citation.text)
      return side.citations && same.length > 0 ? same : citation
    }),
  })
  return settleWording(whole(before), whole(after), stored, ({ field, mine, theirs }) =>
    field === 'answer' || field === 'note' ? restyle(theirs as RichText, mine as RichText) : 'draft',
  )
}

/** The edited paragraphs, with the formatting and the pictures of the stored ones. */
function restyle(stored: RichText, edited: RichText): RichText {
  const pictures = diagramsAsText(diagramsIn(edited).length === 0 ? diagramsIn(stored) : [])
  return { type: 'doc', content: [...keepFormatting(stored, edited).content, ...pictures.content] }
}

function verdictOf({ question, answer }: Pick<Wording, 'question' | 'answer'>): Verdict | null {
  return inferVerdict(question, toPlainText(answer))
}

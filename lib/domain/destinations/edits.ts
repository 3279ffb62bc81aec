// Turns someone's edit of our files in a repository into changes for the council.

import { isEqual, withoutUndefined } from '../canonical-json'
import type { ChangeRequest } from '../council/request'
import { keepFormatting } from '../imports/formatting'
import { indexBy } from '../index-by'
import { rulesetLanguage } from '../ledger/reading-locale'
import type { Ruling } from '../ledger/ruling'
import { isCurrent } from '../ledger/ruling'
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
import { languageOfWords } from '../rulings/language-of-words'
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
 * Gives the changes that make the same edits. Each edit is merged with what the council has decided since the file was
 * written, so it undoes none of that. One that cannot be merged is left out.
 */
export function proposeEdits(latest: View, written: Written, found: FoundEdits): ProposedEdits {
  const proposed: ProposedEdits = { changes: [], leftOut: [...found.leftOut] }
  const language = written.language && written.language !== rulesetLanguage(latest) ? written.language : undefined
  for (const [id, all] of indexBy(found.edits, (edit) => [edit.id])) {
    // Sources and notes have no translations, so one that was translated in the file would replace the original's.
    const edits = language ? all.map(withoutUntranslatable) : all
    if (!isEqual(edits, all)) proposed.leftOut.push(msg('repositoryEdit.notTranslatable', { id }))
    if (language && edits.every(({ before, after }) => isEqual(before, after)) && !isEqual(edits, all)) continue
    for (const outcome of outcomesOf(latest, written, id, edits)) {
      if ('kind' in outcome) proposed.changes.push(outcome)
      else proposed.leftOut.push(outcome)
    }
  }
  for (const wording of found.added) {
    const verdict = verdictOf({ question: null, answer: EMPTY_TEXT, ...wording })
    proposed.changes.push({ kind: 'create', wording: { verdict, language, ...wording } })
  }
  return proposed
}

/** Gives the change that the edits of one ruling lead to, and a message for whatever they do not. */
function outcomesOf(latest: View, written: Written, id: string, edits: RulingEdit[]): (ChangeRequest | Message)[] {
  const then = shownIn(written.view, id, written.language)
  // A ruling stands under each of its sections or terms, and each copy may have been edited.
  let edited = then.wording
  for (const edit of edits) {
    const merged = mergeWording(then.wording, applyEdit(then.wording, edit), edited)
    if (merged.conflicts.length > 0) return [msg('repositoryEdit.twoWays', { id })]
    edited = merged.wording
  }
  if (isEqual(edited, then.wording)) return [msg('repositoryEdit.changesNothing', { id })]

  const now = shownIn(latest, id, written.language)
  const { wording, conflicts } = mergeWording(then.wording, edited, now.wording)
  if (!isCurrent(now.ruling)) return [msg('repositoryEdit.retiredSince', { id })]
  if (now.language !== then.language) return [msg('repositoryEdit.otherLanguageSince', { id })]
  if (conflicts.length > 0) return [msg('repositoryEdit.changedSince', { id })]
  if (isEqual(wording, now.wording)) return [msg('repositoryEdit.decidedAlready', { id })]

  const { content, revision } = now.ruling
  const withOriginalWords = (words: Wording): Wording => ({ ...words, ...wordsIn(content) })
  const hasNewWords = !isEqual(wordsIn(wording), wordsIn(now.wording))
  // In a translated file, a ruling that had no translation yet may have been given one.
  const isTranslatedNow = written.language !== null && languageOfWords(now.language, wording) === written.language
  if (hasNewWords && written.language && (now.isTranslation || isTranslatedNow)) {
    const translation = { kind: 'translate', id, language: written.language, words: wordsIn(wording) } as const
    const hasMore = !isEqual(withOriginalWords(wording), wordingOf(content))
    return hasMore ? [translation, msg('repositoryEdit.besideTranslation', { id })] : [translation]
  }
  const isVerdictDue = wording.verdict === now.wording.verdict && verdictOf(wording) !== verdictOf(now.wording)
  const amended = now.isTranslation ? withOriginalWords(wording) : wording
  const verdict = isVerdictDue ? verdictOf(wording) : wording.verdict
  return [{ kind: 'amend', ruling: id, base: revision, wording: { ...amended, verdict } }]
}

function withoutUntranslatable({ id, before, after }: RulingEdit): RulingEdit {
  return { id, before, after: { ...after, ...withoutUndefined({ citations: before.citations, note: before.note }) } }
}

interface Shown {
  ruling: Ruling
  wording: Wording
  /** That of its words. */
  language: string
  isTranslation: boolean
}

/** A ruling as a file in that language shows it. */
function shownIn(view: View, id: string, language: string | null): Shown {
  const ruling = rulingIn(view, id)
  const rendition = renditionOf(view, ruling, language)
  const wording = wordingOf(withWords(ruling.content, rendition))
  return { ruling, wording, language: rendition.language, isTranslation: rendition.state === 'translated' }
}

function wordsIn({ title, question, answer }: Wording): Pick<Wording, 'title' | 'question' | 'answer'> {
  return { title, question, answer }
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

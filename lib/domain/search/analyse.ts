import { isOutdated, translationsOf } from '../ledger/translations'
import type { Erratum, Ruling, View } from '../ledger/view'
import { bookOf } from '../precedent/relations'
import { findItems } from '../register/lookup'
import { sectionPath } from '../register/sections'
import { toPlainText } from '../richtext/plain-text'
import { headline } from '../rulings/content'
import { lexiconOf } from '../terms/lexicon'
import { namingsIn } from '../terms/recognise'
import { stemOf } from '../words/stem'
import { tokenise } from '../words/tokenise'
import { termKey } from './query-word'

export type Searchable = Ruling | Erratum

export function isRuling(subject: Searchable): subject is Ruling {
  return 'content' in subject
}

/** What is searched, field by field. A plain statement has no question. */
export function fieldsOf(
  view: View,
  subject: Searchable,
): [question: string, answer: string, filing: string, phrasings: string] {
  const rest = [filingOf(view, subject), phrasingsOf(view, subject).join('\n')] as const
  // Translations come last, so that a place in the field is still one in the original.
  const translated = translationsOf(view, subject).map(([, { words }]) => words)
  const originals = isRuling(subject)
    ? [
        [subject.content.title, subject.content.question],
        [toPlainText(subject.content.answer), toPlainText(subject.content.note)],
      ]
    : [[subject.title], [subject.text, subject.oldText]]
  const [questions = [], answers = []] = originals
  return [
    [...questions, ...translated.flatMap(({ title, question }) => [title, question])].filter(Boolean).join('\n'),
    [...answers, ...translated.map(({ answer }) => toPlainText(answer))].join('\n'),
    ...rest,
  ]
}

/** The names in the register that it is filed under. */
export function filingOf(view: View, subject: Searchable): string {
  if (!isRuling(subject)) {
    const names = findItems(view.register.terms, subject.terms ?? []).map(({ name }) => `. ${name}`)
    return `${bookOf(view, subject)?.name ?? ''} erratum${names.join('')}`
  }
  const { sections, terms } = subject.content
  const filed = [
    ...sections.flatMap((id) => sectionPath(view.register, id).slice(-2)),
    ...findItems(view.register.terms, terms),
  ]
  // A term's translated names lead to it already.
  const translated = filed.flatMap((item) => ('parent' in item ? Object.values(item.translations ?? {}) : []))
  return [...new Set([...filed, ...translated].map(({ name }) => name))].join('. ')
}

/** Its question, or what stands for one, in each language that is up to date. */
export function questionsOf(view: View, subject: Searchable): string[] {
  const translated = translationsOf(view, subject).flatMap(([, one]) =>
    isOutdated(subject, one) ? [] : headline(one.words),
  )
  return [isRuling(subject) ? headline(subject.content) : subject.title, ...translated]
}

export function phrasingsOf({ phrasings }: View, { id }: Searchable): string[] {
  return phrasings.get(id)?.map(({ text }) => text) ?? []
}

/** A place in a text that a query can match. */
export interface Point {
  key: string
  start: number
  end: number
  /** The folded word. A point that stands for a term has none. */
  word?: string
}

/** In the order of the text: its words less the stop words, hyphenated ones joined as well, and the terms that it names. */
export function pointsIn(view: View, text: string): Point[] {
  const tokens = tokenise(text)
  const points: Point[] = []
  for (const [index, { key, start, end, folded, isStop }] of tokens.entries()) {
    if (!isStop) points.push({ key, start, end, word: folded })
    const next = tokens[index + 1]
    if (next?.start === end + 1 && text[end] === '-')
      points.push({ key: stemOf(folded + next.folded), start, end: next.end, word: folded + next.folded })
  }
  const namings = namingsIn(lexiconOf(view.register), text, tokens)
  for (const { term, start, end } of namings) points.push({ key: termKey(term.id), start, end })
  return namings.length > 0 ? points.sort((a, b) => a.start - b.start) : points
}

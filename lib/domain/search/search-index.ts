import { intern } from '../index-by'
import type { Phrasing } from '../ledger/phrasings'
import type { View } from '../ledger/view'
import { memoise } from '../memoise'
import type { Term } from '../register/items'
import { changedItems } from '../register/lookup'
import { lexiconOf, waysToSay } from '../terms/lexicon'
import type { Token } from '../words/tokenise'
import { isStopWord } from '../words/tokenise'
import {
  fieldsOf,
  filingOf,
  isRuling,
  type Point,
  phrasingsOf,
  pointsIn,
  questionsOf,
  type Searchable,
} from './analyse'
import type { Candidate } from './confidence'
import type { Outline } from './outline'
import { outlineQuestion } from './outline'
import { buildPostings, type Fields, type Postings } from './postings'
import { readQuery } from './query'
import { rank } from './rank'
import type { Mark } from './snippet'
import { SYNONYM_WORDS } from './synonyms'
import { Vocabulary } from './vocabulary'

/** A reading that is less sure than this counts in the ranking, but is not marked in the text. */
const MIN_WEIGHT_TO_MARK = 0.45

export interface Found {
  /** Best first. */
  subjects: Searchable[]
  /** The keys that the query may mean, for marking them in a text. */
  keys: ReadonlySet<string>
  /** Where a subject's answer has those keys. Marks past its end are in its note. */
  marksIn(subject: Searchable): Mark[]
  /** The first few subjects, with why they stand there. */
  candidates: Candidate[]
  /** The query's words for terms that a subject has nowhere, as they were typed. */
  termsLackingIn(subject: Searchable): string[]
}

interface Analysed {
  fields: Fields
  /** The start and the end of each key of the answer, in turn. */
  spans: Int32Array
  /** What its last two fields were made of. They change without the subject's own text changing. */
  filing: string
  phrasings: readonly Phrasing[] | undefined
  translations: Searchable['translations']
  /** Set when it is first among the best matches for a query. */
  questions?: Outline[]
}

/** The index of one view. */
interface Contents {
  view: View | null
  subjects: Searchable[]
  fields: Fields[]
  analysed: WeakMap<object, Analysed>
  postings: Postings
}

/**
 * A full-text index of rulings and errata that follows a ruleset from view to view, reading only the texts that
 * changed. It is our own because a word's readings must compete for one score, which the libraries add up instead.
 */
export class SearchIndex {
  private readonly numbers = new Map<string, number>()
  private readonly vocabulary = new Vocabulary()
  private contents: Contents = {
    view: null,
    subjects: [],
    fields: [],
    analysed: new WeakMap(),
    postings: buildPostings([], 0),
  }

  /** Gives the matches for a query. `within` limits the search to some of the subjects. */
  find(view: View, query: string, within?: (subject: Searchable) => boolean): Found {
    const contents = this.contentsOf(view)
    const { postings, subjects, analysed } = contents
    const { numbers, vocabulary } = this
    const frequency = (key: string): number => this.documentsWith(contents, key).length
    const words = readQuery(query, { lexicon: lexiconOf(view.register), vocabulary, frequency })
    const numberOf = (key: string): number => numbers.get(key) ?? numbers.size
    const sought = words.map(({ readings, isLight, namesTerm, inName }) => ({
      inName,
      readings: [...readings].map(([key, weight]) => ({ key: numberOf(key), weight })),
      isLight,
      namesTerm,
    }))
    const outlinesOf = (document: number): Outline[] => {
      const subject = subjects[document] as Searchable
      const analysis = analysed.get(textOf(subject)) as Analysed
      const outline = (text: string): Outline => outlineQuestion(view, text, (key) => intern(numbers, key))
      analysis.questions ??= [
        ...questionsOf(view, subject).map(outline),
        ...phrasingsOf(view, subject).map((text) => ({ ...outline(text), isPhrasing: true })),
      ]
      return analysis.questions
    }
    const members = within ? Uint8Array.from(subjects, (subject) => Number(within(subject))) : null
    const { documents, judged } = rank(sought, { postings, fields: contents.fields, questionsOf: outlinesOf }, members)
    const marked = words.flatMap(({ readings }) => [...readings]).filter(([, weight]) => weight >= MIN_WEIGHT_TO_MARK)
    const keys = new Set(marked.map(([key]) => key))
    const wanted = new Map([...keys].map((key) => [numbers.get(key), key]))
    const marksIn = (subject: Searchable): Mark[] => {
      const { fields, spans } = analysed.get(textOf(subject)) as Analysed
      const marks: Mark[] = []
      fields[1].forEach((number, at) => {
        const key = wanted.get(number)
        if (key) marks.push({ key, start: spans[2 * at] as number, end: spans[2 * at + 1] as number })
      })
      return marks
    }
    const subjectOf = (document: number): Searchable => subjects[document] as Searchable
    const candidates = judged.map(({ document, signals, merit, isByPhrasing }) => ({
      subject: subjectOf(document),
      signals,
      merit,
      isByPhrasing,
    }))
    const termsLackingIn = (subject: Searchable): string[] => {
      const { fields } = analysed.get(textOf(subject)) as Analysed
      const has = (key: string): boolean => fields.some((keys) => keys.includes(numberOf(key)))
      const lacking = words.filter(
        ({ namesTermExactly, readings }) => namesTermExactly && ![...readings.keys()].some(has),
      )
      return joinAdjacent(query, lacking)
    }
    return { subjects: documents.map(subjectOf), keys, marksIn, candidates, termsLackingIn }
  }

  /** Gives at least the subjects whose texts name one of these terms. The terms need not be in the view's register. */
  mayName(view: View, terms: Term[]): Set<Searchable> {
    return terms.length > 0 ? this.havingWordsOf(this.contentsOf(view), terms) : new Set()
  }

  /**
   * Moves the index to a view, and pauses after each text that it reads. A server can so catch up with an import between
   * requests. Until the last step, the index answers for the view that it had.
   */
  *follow(view: View): Generator<void> {
    const before = this.contents
    if (view === before.view) return
    const { register } = view
    const changed = changedItems(before.view?.register.terms ?? new Map(), register.terms)
    const stale = this.havingWordsOf(before, before.view ? changed : [])
    if (!before.view) for (const word of SYNONYM_WORDS) this.vocabulary.add(word)
    for (const term of changed) {
      if (register.terms.get(term.id) !== term || term.mergedInto || term.isRemoved) continue
      for (const word of waysToSay(term).words) this.vocabulary.add(word)
      yield
    }

    const isSameRegister = before.view?.register === register
    const analysed = isSameRegister ? before.analysed : new WeakMap<object, Analysed>()
    const staleTexts = new Set([...stale].map(textOf))
    const earlier = isSameRegister
      ? analysed
      : new Map(before.subjects.map(textOf).map((text) => [text, before.analysed.get(text)]))
    const subjects = [...view.rulings.values(), ...view.errata.values()]
    const fields: Fields[] = []
    for (const subject of subjects) {
      const text = textOf(subject)
      const known = earlier.get(text)
      const isValid =
        known &&
        known.phrasings === view.phrasings.get(subject.id) &&
        known.translations === subject.translations &&
        (isSameRegister || (!staleTexts.has(text) && known.filing === filingOf(view, subject)))
      const analysis = isValid ? known : this.analyse(view, subject)
      if (analysis !== known || !isSameRegister) analysed.set(text, analysis)
      fields.push(analysis.fields)
      if (!isValid) yield
    }
    this.contents = { view, subjects, fields, analysed, postings: buildPostings(fields, this.numbers.size) }
  }

  private contentsOf(view: View): Contents {
    for (const _ of this.follow(view));
    return this.contents
  }

  private documentsWith({ postings: { starts, documents } }: Contents, key: string): Int32Array {
    const number = this.numbers.get(key) ?? starts.length
    return documents.subarray(starts[number] ?? 0, starts[number + 1] ?? 0)
  }

  /** Those that have every word of a phrase. Stop words are not indexed, so any text may have a phrase of only those. */
  private havingWordsOf(contents: Contents, terms: Term[]): Set<Searchable> {
    const found = new Set<Searchable>()
    const documentsWith = memoise((key: string) => new Set(this.documentsWith(contents, key)))
    for (const { keys } of terms.flatMap((term) => waysToSay(term).phrases)) {
      const lists = keys.filter((key) => !isStopWord(key)).map(documentsWith)
      const [rarest, ...others] = lists.sort((a, b) => a.size - b.size)
      if (!rarest) return new Set(contents.subjects)
      for (const document of rarest)
        if (others.every((list) => list.has(document))) found.add(contents.subjects[document] as Searchable)
    }
    return found
  }

  /** The five arrays share one buffer, since each buffer has an overhead. */
  private analyse(view: View, subject: Searchable): Analysed {
    const texts = fieldsOf(view, subject)
    const points = texts.map((text) => pointsIn(view, text))
    const lists = points.map((inField) => inField.map((point) => this.number(point)))
    lists.push((points[1] ?? []).flatMap(({ start, end }) => [start, end]))
    const all = Int32Array.from(lists.flat())
    let at = 0
    const [question, answer, filing, phrasings, spans] = lists.map(({ length }) => {
      at += length
      return all.subarray(at - length, at)
    })
    return {
      fields: [question, answer, filing, phrasings] as Fields,
      spans: spans as Int32Array,
      filing: texts[2],
      phrasings: view.phrasings.get(subject.id),
      translations: subject.translations,
    }
  }

  private number({ key, word }: Point): number {
    if (word) this.vocabulary.add(word)
    return intern(this.numbers, key)
  }
}

/** What stays the same object for as long as the subject says the same. */
function textOf(subject: Searchable): object {
  return isRuling(subject) ? subject.content : subject
}

/** Gives the words of a text, with those that stand next to each other as one. */
function joinAdjacent(text: string, words: Token[]): string[] {
  const spans: { start: number; end: number }[] = []
  for (const { start, end } of words) {
    const last = spans.at(-1)
    if (last && start <= last.end + 1) last.end = end
    else spans.push({ start, end })
  }
  return [...new Set(spans.map(({ start, end }) => text.slice(start, end)))]
}

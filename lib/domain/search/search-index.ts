import { intern } from '../index-by'
import type { View } from '../ledger/view'
import { lexiconOf } from '../terms/lexicon'
import { fieldsOf, isRuling, type Point, pointsIn, type Searchable } from './analyse'
import { buildPostings, type Fields, type Postings } from './postings'
import { readQuery } from './query'
import { type Readings, rank } from './rank'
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
  /** How much of the query the best one accounts for, from 0 to 1. */
  coverage: number
}

interface Analysed {
  fields: Fields
  /** The start and the end of each key of the answer, in turn. */
  spans: Int32Array
}

/**
 * A full-text index of rulings and errata that follows a ruleset from view to view, reading only the texts that
 * changed. It is our own because a word's readings must compete for one score, which the libraries add up instead.
 */
export class SearchIndex {
  private readonly numbers = new Map<string, number>()
  private readonly vocabulary = new Vocabulary()
  private analysed = new WeakMap<object, Analysed>()
  private view: View | null = null
  private subjects: Searchable[] = []
  private fields: Fields[] = []
  private postings: Postings = buildPostings([], 0)

  /** Gives the matches for a query. `within` limits the search to some of the subjects. */
  find(view: View, query: string, within?: (subject: Searchable) => boolean): Found {
    this.refresh(view)
    const { numbers, vocabulary, postings, subjects, analysed } = this
    const frequency = (key: string): number => {
      const number = numbers.get(key)
      return number === undefined ? 0 : (postings.starts[number + 1] ?? 0) - (postings.starts[number] ?? 0)
    }
    const slots = readQuery(query, { lexicon: lexiconOf(view.register), vocabulary, frequency })
    const readings = slots.map(
      (slot): Readings =>
        [...slot].flatMap(([key, weight]) => (frequency(key) > 0 ? [[numbers.get(key) ?? 0, weight]] : [])),
    )
    const pool = within ? Uint8Array.from(subjects, (subject) => Number(within(subject))) : null
    const { documents, coverage } = rank(readings, postings, this.fields, pool)
    const marked = slots.flatMap((slot) => [...slot]).filter(([, weight]) => weight >= MIN_WEIGHT_TO_MARK)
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
    return { subjects: documents.map((document) => subjects[document] as Searchable), keys, marksIn, coverage }
  }

  private refresh(view: View): void {
    if (view === this.view) return
    const before = this.view?.register
    const { sections, terms, publications } = view.register
    if (before?.sections !== sections || before.terms !== terms) this.analysed = new WeakMap()
    if (before?.terms !== terms)
      for (const word of [...lexiconOf(view.register).words, ...SYNONYM_WORDS]) this.vocabulary.add(word)
    if (before?.publications !== publications) for (const erratum of view.errata.values()) this.analysed.delete(erratum)

    this.subjects = [...view.rulings.values(), ...view.errata.values()]
    this.fields = this.subjects.map((subject) => {
      const analysed = this.analysed.get(textOf(subject)) ?? this.analyse(view, subject)
      this.analysed.set(textOf(subject), analysed)
      return analysed.fields
    })
    this.postings = buildPostings(this.fields, this.numbers.size)
    this.view = view
  }

  /** The four arrays share one buffer, since each buffer has an overhead. */
  private analyse(view: View, subject: Searchable): Analysed {
    const points = fieldsOf(view, subject).map((text) => pointsIn(view, text))
    const lists = points.map((inField) => inField.map((point) => this.number(point)))
    lists.push((points[1] ?? []).flatMap(({ start, end }) => [start, end]))
    const all = Int32Array.from(lists.flat())
    let at = 0
    const [question, answer, filing, spans] = lists.map(({ length }) => {
      at += length
      return all.subarray(at - length, at)
    })
    return { fields: [question, answer, filing] as Fields, spans: spans as Int32Array }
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

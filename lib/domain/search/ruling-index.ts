import type { View } from '../ledger/view'
import { lexiconOf } from '../terms/lexicon'
import { fieldsOf, isRuling, pointsIn, type Subject } from './analyse'
import { buildPostings, type Fields, type Postings } from './postings'
import { readQuery } from './query'
import { type Readings, rank } from './rank'
import { SYNONYM_WORDS } from './synonyms'
import { Vocabulary } from './vocabulary'

export interface Found {
  /** Best first. */
  subjects: Subject[]
  /** The keys that the query may mean, for marking them in a text. */
  keys: ReadonlySet<string>
  /** How much of the query the best one accounts for, from 0 to 1. */
  coverage: number
}

/**
 * A full-text index of rulings and errata that follows a ruleset from view to view, reading only the texts that
 * changed. It is our own because a word's readings must compete for one score, which the libraries add up instead.
 */
export class RulingIndex {
  private readonly numbers = new Map<string, number>()
  private readonly vocabulary = new Vocabulary()
  private analysed = new WeakMap<object, Fields>()
  private view: View | null = null
  private subjects: Subject[] = []
  private fields: Fields[] = []
  private postings: Postings = buildPostings([], 0)

  /** `within` limits the search to some of the subjects. */
  find(view: View, query: string, within?: (subject: Subject) => boolean): Found {
    this.follow(view)
    const { numbers, vocabulary, postings, subjects } = this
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
    const keys = new Set(slots.flatMap((slot) => [...slot].flatMap(([key, weight]) => (weight >= 0.45 ? key : []))))
    return { subjects: documents.map((document) => subjects[document] as Subject), keys, coverage }
  }

  private follow(view: View): void {
    if (view === this.view) return
    const [before, { sections, terms, publications }] = [this.view?.register, view.register]
    if (before?.sections !== sections || before.terms !== terms) this.analysed = new WeakMap()
    if (before?.terms !== terms)
      for (const word of [...lexiconOf(view.register).words, ...SYNONYM_WORDS]) this.vocabulary.add(word)
    if (before?.publications !== publications) for (const erratum of view.errata.values()) this.analysed.delete(erratum)

    this.subjects = [...view.rulings.values(), ...view.errata.values()]
    this.fields = this.subjects.map((subject) => {
      const text = isRuling(subject) ? subject.content : subject
      const fields =
        this.analysed.get(text) ?? (fieldsOf(view, subject).map((field) => this.number(view, field)) as Fields)
      this.analysed.set(text, fields)
      return fields
    })
    this.postings = buildPostings(this.fields, this.numbers.size)
    this.view = view
  }

  private number(view: View, text: string): Int32Array {
    return Int32Array.from(pointsIn(view, text), ({ key, word }) => {
      if (word) this.vocabulary.add(word)
      if (!this.numbers.has(key)) this.numbers.set(key, this.numbers.size)
      return this.numbers.get(key) as number
    })
  }
}

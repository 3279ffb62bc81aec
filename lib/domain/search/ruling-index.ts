import MiniSearch from 'minisearch'
import type { Erratum, Ruling, View } from '../ledger/view'
import { bookOf } from '../precedent/relations'
import type { Register } from '../register/items'
import { findItems } from '../register/lookup'
import { sectionLabel } from '../register/sections'
import { toPlainText } from '../richtext/plain-text'
import { searchTerm, searchWords } from './terms'

interface Indexed {
  id: string
  question: string
  answer: string
  filing: string
}

export type Subject = Ruling | Erratum

export interface Match {
  subject: Subject
  /** The indexed terms that the query matched. */
  terms: string[]
}

/** A full-text index of rulings and errata that follows a ruleset from view to view, indexing only what changed. */
export class RulingIndex {
  private readonly engine = new MiniSearch<Indexed>({
    fields: ['question', 'answer', 'filing'],
    tokenize: searchWords,
    processTerm: searchTerm,
    searchOptions: {
      boost: { question: 2.5, filing: 1.5 },
      prefix: (term, index, all) => term.length >= 3 && index === all.length - 1,
      fuzzy: (term) => (term.length >= 5 ? 0.2 : false),
      weights: { fuzzy: 0.25, prefix: 0.4 },
    },
  })
  private readonly indexed = new Map<string, { subject: Subject; document: Indexed }>()
  private view: View | null = null

  /** Best first. */
  find(view: View, query: string): Match[] {
    this.follow(view)
    return this.engine.search(query).flatMap(({ id, terms }) => {
      const subject = view.rulings.get(id) ?? view.errata.get(id)
      return subject ? [{ subject, terms }] : []
    })
  }

  private follow(view: View): void {
    if (view === this.view) return
    const before = this.view?.register
    const isRefiled = before?.sections !== view.register.sections || before.terms !== view.register.terms
    const isRetitled = before?.publications !== view.register.publications
    for (const [id, { subject, document }] of this.indexed) {
      if ((!isRefiled && view.rulings.get(id) === subject) || (!isRetitled && view.errata.get(id) === subject)) continue
      this.engine.remove(document)
      this.indexed.delete(id)
    }
    for (const subject of [...view.rulings.values(), ...view.errata.values()]) {
      if (this.indexed.has(subject.id)) continue
      const document = 'content' in subject ? documentOf(view.register, subject) : erratumDocument(view, subject)
      this.engine.add(document)
      this.indexed.set(subject.id, { subject, document })
    }
    this.view = view
  }
}

function documentOf(register: Register, { id, content }: Ruling): Indexed {
  const terms = findItems(register.terms, content.terms).flatMap((term) => [term.name, ...term.aliases])
  const sections = content.sections.map((section) => sectionLabel(register, section))
  return {
    id,
    question: content.question ?? '',
    answer: `${toPlainText(content.answer)} ${toPlainText(content.note)}`,
    filing: [...terms, ...sections].join(' '),
  }
}

function erratumDocument(view: View, erratum: Erratum): Indexed {
  const { id, title, text, oldText } = erratum
  return { id, question: title, answer: `${text} ${oldText}`, filing: `${bookOf(view, erratum)?.name} erratum errata` }
}

import MiniSearch from 'minisearch'
import type { Ruling, View } from '../ledger/view'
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

export interface Match {
  ruling: Ruling
  /** The indexed terms that the query matched. */
  terms: string[]
}

/** A full-text index that follows a ruleset from view to view, indexing only what changed. */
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
  private readonly indexed = new Map<string, { ruling: Ruling; document: Indexed }>()
  private view: View | null = null

  /** Best first. */
  find(view: View, query: string): Match[] {
    this.follow(view)
    return this.engine.search(query).flatMap(({ id, terms }) => {
      const ruling = view.rulings.get(id)
      return ruling ? [{ ruling, terms }] : []
    })
  }

  private follow(view: View): void {
    if (view === this.view) return
    const before = this.view?.register
    const isRefiled = before?.sections !== view.register.sections || before.terms !== view.register.terms
    for (const [id, { ruling, document }] of this.indexed) {
      if (!isRefiled && view.rulings.get(id) === ruling) continue
      this.engine.remove(document)
      this.indexed.delete(id)
    }
    for (const ruling of view.rulings.values()) {
      if (this.indexed.has(ruling.id)) continue
      const document = documentOf(view.register, ruling)
      this.engine.add(document)
      this.indexed.set(ruling.id, { ruling, document })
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

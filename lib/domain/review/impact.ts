import { resolveCitation } from '../citations/resolve'
import { describeTouch, type Touch } from '../ledger/review-cause'
import { isCurrent } from '../ledger/ruling'
import type { Ruling, View } from '../ledger/view'
import { msg, t } from '../messages/message'
import { citationUses } from '../precedent/listings'
import { backlinksTo, bookOf } from '../precedent/relations'
import { invalid } from '../refusal'
import type { Publication } from '../register/items'
import { numberInId } from '../rulings/ids'
import { oneLine } from '../text'

export const REACHES = ['direct', 'possible', 'downstream'] as const
export type Reach = (typeof REACHES)[number]

interface Touched extends Touch {
  ruling: Ruling
  /** One sentence. */
  reason: string
}

/** Current rulings, in order of id. Each is in one list: direct before downstream, and that before possible. */
export type Impact = Record<Reach, Touched[]>

/** What a correction of these pages touches. With no pages, it is one of the whole publication. */
export function impactOn(view: View, { id, name }: Publication, pages: readonly number[]): Impact {
  const citing = [...(citationUses(view).cited.get(id) ?? [])]
  const touched = (ruling: Ruling, touch: Touch): Touched => ({ ruling, ...touch, reason: describeTouch(name, touch) })
  const direct = citing.flatMap(([ruling, cited]) => {
    const shared = pages.filter((page) => cited.includes(page))
    return shared.length > 0 || pages.length === 0 ? touched(ruling, { pages: shared, via: [] }) : []
  })

  // A map that grows while it is walked: breadth first, so each ruling gets its shortest chain, and a cycle ends.
  const reached = new Map(direct.map((entry) => [entry.ruling, entry]))
  for (const { ruling, pages: shared, via } of reached.values()) {
    for (const { type, from } of backlinksTo(view, ruling.id)) {
      if (type === 'relies-on' && !reached.has(from))
        reached.set(from, touched(from, { pages: shared, via: [ruling.id, ...via] }))
    }
  }
  const downstream = [...reached.values()]
    .filter(({ ruling, via }) => via.length > 0 && isCurrent(ruling))
    .sort((a, b) => numberInId(a.ruling.id) - numberInId(b.ruling.id))
  const possible = citing
    .filter(([ruling, cited]) => cited.length === 0 && !reached.has(ruling))
    .map(([ruling]) => ({ ruling, pages: [], via: [], reason: t('review.citesNoPage', { name }) }))
  return { direct, possible, downstream }
}

/** What an erratum touches. One with no page corrects some part that is not known, so any citation of its book is possible. */
export function impactOfErratum(view: View, publication: Publication, pages: readonly number[]): Impact {
  const impact = impactOn(view, publication, pages)
  if (pages.length > 0) return impact
  const reason = t('review.citesBookOfErratum', { name: publication.name })
  return { direct: [], possible: impact.direct.map((touched) => ({ ...touched, reason })), downstream: [] }
}

/** The publication and pages that someone means by a citation, or by an erratum's id. */
export function placeIn(view: View, typed: string): { publication: Publication; pages: number[]; isErratum: boolean } {
  const text = oneLine(typed)
  const erratum = [text, `${view.prefix}-${text}`].map((id) => view.errata.get(id.toUpperCase())).find(Boolean)
  const { publication, pages } = erratum
    ? { publication: bookOf(view, erratum), pages: erratum.pages }
    : resolveCitation(view.register, text)
  if (!publication) throw invalid('q', msg('review.namesNoPublication', { text, title: view.settings.title }))
  // Without this, a mistyped page would ask about the whole publication.
  if (!erratum && pages.length === 0 && /\b(pages?|pp?|seiten?)\b/i.test(text) && !/\bpages?\b/i.test(publication.name))
    throw invalid('q', msg('review.pagesCannotRead', { text }))
  return { publication, pages, isErratum: erratum !== undefined }
}

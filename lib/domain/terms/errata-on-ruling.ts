// Which errata a reader is shown with a ruling. Sharing a page is not enough, since one page holds many rules.

import { indexBy } from '../index-by'
import type { Erratum } from '../ledger/erratum'
import type { Ruling } from '../ledger/ruling'
import type { View } from '../ledger/view'
import { perView } from '../ledger/view'
import { isPinpointed, sharedPart } from '../locator'
import { memoiseWeakly } from '../memoise'
import { citationUses, currentRulings } from '../precedent/listings'
import { bookOf, citationsOf, errataOn, locationOf } from '../precedent/relations'
import { repeatsErratum } from '../precedent/shared-wording'
import { questionKeys } from '../precedent/word-index'
import type { Term } from '../register/items'
import type { Wording } from '../rulings/content'
import { inOrderOfId } from '../rulings/ids'
import type { Subject } from './erratum-subject'
import { isAboutSubject, rulingsOnSubject, subjectOfErratum, whereNamed } from './erratum-subject'
import { rulingsOnTerm, subjectsOf } from './recognise'
import { correctedTerms } from './term-errata'

export interface ErrataOnRuling {
  /** Those on its subject or on a rule that it cites, and those that an archivist confirmed. In order of id. */
  bearing: Erratum[]
  /** The others on the pages that it cites. */
  samePage: Erratum[]
}

/** `ruling` is the one that the wording is a revision of, if any. */
export function errataOnRuling(view: View, wording: Wording, ruling?: Ruling): ErrataOnRuling {
  const citations = citationsOf(view, wording, ruling)
  const cited = errataOn(view, citations)
  const terms = subjectsOf(view.register, wording, ruling?.id)
  const bearing = new Set([
    ...errataOn(
      view,
      citations.map((citation) => ({ ...citation, pages: [] })),
    ),
    ...terms.flatMap((term) => correctionsByTerm(view).get(term) ?? []),
    ...confirmedOn(view, ruling),
  ])
  const named = [...new Set([...questionKeys(wording), ...terms])].flatMap(
    (key) => errataBySubject(view).get(key) ?? [],
  )
  for (const erratum of new Set([...cited, ...named]))
    if (sharesSubject(view, erratum, wording, ruling, cited.includes(erratum))) bearing.add(erratum)
  return {
    bearing: [...bearing].sort(inOrderOfId),
    samePage: cited.filter((erratum) => !bearing.has(erratum)),
  }
}

function confirmedOn(view: View, ruling?: Ruling): Erratum[] {
  const ids = ruling?.underReview.flatMap(({ cause }) =>
    cause.kind === 'erratum' && cause.via.length === 0 ? cause.id : [],
  )
  const status = ruling?.content.status
  const successor = status?.state === 'superseded' ? [status.by.id] : []
  return [...(ids ?? []), ...successor].flatMap((id) => view.errata.get(id) ?? [])
}

function sharesSubject(
  view: View,
  erratum: Erratum,
  wording: Wording,
  ruling: Ruling | undefined,
  isCited: boolean,
): boolean {
  const subject = subjects(view)(erratum)
  const named = subject && whereNamed(view, subject, wording, ruling?.id)
  if ((isCited || named) && repeatsErratum(wording, erratum)) return true
  return subject !== null && named !== null && isAboutSubject(named, onSubject(view)(subject).isNarrow, isCited)
}

const subjects = perView((view) => memoiseWeakly((erratum: Erratum) => subjectOfErratum(view.register, erratum)))

const onSubject = perView((view) => memoiseWeakly((subject: Subject) => rulingsOnSubject(view, subject)))

/** By the term of their subject, and by its last key. */
const errataBySubject = perView((view) =>
  indexBy<Erratum, Term | string>(view.errata.values(), (erratum) => {
    const subject = subjects(view)(erratum)
    return [subject?.term, subject?.keys.at(-1)]
  }),
)

const correctionsByTerm = perView((view) =>
  indexBy(view.errata.values(), (erratum) => correctedTerms(view.register, erratum)),
)

/** The current rulings that an erratum is shown with, in order of id: as bearing on them, or as on the same page. */
export function rulingsOnErratum(view: View, erratum: Erratum): Record<keyof ErrataOnRuling, Ruling[]> {
  const subject = subjects(view)(erratum)
  const citing = citationUses(view).cited.get(bookOf(view, erratum)?.id ?? '') ?? []
  const place = locationOf(view, erratum)
  const candidates = new Set([
    ...[...citing].flatMap(([ruling, cited]) => (isPinpointed(sharedPart(cited, place)) ? ruling : [])),
    ...correctedTerms(view.register, erratum).flatMap((term) => rulingsOnTerm(view, term).about),
    ...(subject ? onSubject(view)(subject).asking : []),
    ...currentRulings(view).filter(({ underReview }) => underReview.length > 0),
  ])
  const shown = [...candidates]
    .sort(inOrderOfId)
    .map((ruling) => ({ ruling, errata: errataOnRuling(view, ruling.content, ruling) }))
  const listedAs = (list: keyof ErrataOnRuling): Ruling[] =>
    shown.flatMap(({ ruling, errata }) => (errata[list].includes(erratum) ? ruling : []))
  return { bearing: listedAs('bearing'), samePage: listedAs('samePage') }
}

/** Both lists in one, those that bear on it first. */
export function errataTouching(view: View, wording: Wording, ruling?: Ruling): Erratum[] {
  const { bearing, samePage } = errataOnRuling(view, wording, ruling)
  return [...bearing, ...samePage]
}

// Which parts of the dataset can differ between a view and the same view rewound. Saying too much here only costs
// time; saying too little would leave a follower with a stale copy.

import { isEqual } from '../canonical-json'
import { rulesetLanguage } from '../ledger/reading-locale'
import type { Ruling, View } from '../ledger/view'
import { REDACTED } from '../redaction/find-names'
import { changedItems } from '../register/lookup'
import { excerptsIn } from '../rulings/content'
import { numberInId } from '../rulings/ids'
import { isRuling } from '../search/analyse'
import type { SearchIndex } from '../search/search-index'
import { termsOf } from '../terms/recognise'
import { datasetPlacing, type FRAME_LISTS } from './build'

/** The ids of the rulings that quote a passage which was redacted after this sequence. */
export function rewrittenSince(sequence: number, view: View): Set<string> {
  const digests = new Set([...view.redactions].flatMap(([digest, at]) => (at > sequence ? digest : [])))
  const rulings = digests.size > 0 ? [...view.rulings.values()] : []
  return new Set(
    rulings.flatMap(({ id, content }) => (excerptsIn([content]).some((one) => digests.has(one)) ? id : [])),
  )
}

/** Gives the ids of at least the rulings that differ in the dataset, in the dataset's order. */
export function rulingsToCompare(before: View, after: View, index: SearchIndex, rewritten: Set<string>): string[] {
  if (rulesetLanguage(before) !== rulesetLanguage(after)) return [...after.rulings.keys()]
  const later = after.ledger.slice(before.sequence)
  const touched = later.flatMap(({ revisions, replaced }) => [
    ...revisions.map(({ ruling, content }) => ({ id: ruling, content })),
    ...replaced,
  ])
  // A ruling lists those that it supersedes.
  const successors = touched.flatMap(({ content: { status } }) => (status.state === 'superseded' ? status.by.id : []))
  const ids = [...touched.map(({ id }) => id), ...successors, ...rewritten]
  const others = [...affectedByTerms(before, after, index), ...placedOtherwise(before, after)].map(({ id }) => id)
  return [...new Set([...ids, ...others])].sort((a, b) => numberInId(a) - numberInId(b))
}

function affectedByTerms(before: View, after: View, index: SearchIndex): { id: string }[] {
  const terms = before.rulings.size > 0 ? changedItems(before.register.terms, after.register.terms) : []
  const isFiled = ({ content }: Ruling): boolean => content.terms.length > 0 || content.constraints !== undefined
  const filed = terms.some(({ mergedInto, isRemoved }) => mergedInto ?? isRemoved)
    ? [...before.rulings.values()].filter(isFiled)
    : []
  const idsIn = ({ register }: View, ruling: Ruling): string =>
    String(termsOf(register, ruling.content, ruling.id).map(({ id }) => id))
  const naming = [...index.mayName(after, terms)].filter(isRuling)
  return [...naming.filter((ruling) => idsIn(before, ruling) !== idsIn(after, ruling)), ...filed]
}

/** Those whose sections, authority, sources or errata read differently, and after a redaction those that show one. */
function placedOtherwise(before: View, after: View): Ruling[] {
  const wasMasked = after.maskedAt > before.sequence
  const kinds = ['sections', 'authorities', 'publications'] as const
  const isSame =
    before.errata === after.errata &&
    before.numberings === after.numberings &&
    kinds.every((kind) => before.register[kind] === after.register[kind])
  if (isSame && !wasMasked) return []
  return [...before.rulings.values()].filter((ruling) => {
    const placing = JSON.stringify(datasetPlacing(after, ruling))
    if (wasMasked && (placing + JSON.stringify(ruling)).includes(REDACTED)) return true
    return !isSame && placing !== JSON.stringify(datasetPlacing(before, ruling))
  })
}

/** Gives a test that passes at least the terms which differ in the dataset. */
export function termsToCompare(before: View, after: View): (term: { id: string }) => boolean {
  if (before.builder !== after.builder || after.maskedAt > before.sequence) return () => true
  const ids = new Set(changedItems(before.register.terms, after.register.terms).map(({ id }) => id))
  return ({ id }) => ids.has(id)
}

/** Says of each list before the rulings whether it is surely the same. `unsure` are the rulings that may not be. */
export function sameLists(before: View, after: View, unsure: string[]): Record<keyof typeof FRAME_LISTS, boolean> {
  const isKept = (kind: keyof View['register']): boolean => before.register[kind] === after.register[kind]
  const listing = (ruling?: Ruling): unknown[] =>
    ruling ? [ruling.places, ruling.content.status.state, ruling.content.authority] : []
  const staysListed = (id: string): boolean => isEqual(listing(before.rulings.get(id)), listing(after.rulings.get(id)))
  return {
    authorities: isKept('authorities') && before.settings.authority === after.settings.authority,
    publications: isKept('publications') && isKept('sections') && isKept('authorities'),
    sections: isKept('sections') && isKept('authorities') && unsure.every(staysListed),
    terms: isKept('terms') && before.builder === after.builder,
    errata:
      isKept('publications') &&
      isKept('terms') &&
      before.errata === after.errata &&
      before.numberings === after.numberings,
  }
}

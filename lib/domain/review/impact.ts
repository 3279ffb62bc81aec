import { namesOf } from '../citations/names'
import { resolveCitation } from '../citations/resolve'
import type { Erratum } from '../ledger/erratum'
import type { Touch } from '../ledger/review-cause'
import { describeTouch, furtherSigns, subjectInWords } from '../ledger/review-cause'
import type { Ruling } from '../ledger/ruling'
import { isCurrent } from '../ledger/ruling'
import type { View } from '../ledger/view'
import type { Locator } from '../locator'
import { isPinpointed, locatorOf, sharedPart } from '../locator'
import { msg, t } from '../messages/message'
import { citationUses } from '../precedent/listings'
import { backlinksTo, bookOf, locationOf } from '../precedent/relations'
import { numberingsOf, traceRules } from '../precedent/rule-traces'
import { invalid } from '../refusal'
import type { Publication } from '../register/items'
import { findItems } from '../register/lookup'
import { inOrderOfId } from '../rulings/ids'
import { termCalled, termWithId } from '../terms/find-term'
import { rulingsOnTerm } from '../terms/recognise'
import { correctedTerms } from '../terms/term-errata'
import { nameKey, oneLine } from '../text'
import type { ErratumWords } from './by-subject'
import { touchedBySubject } from './by-subject'

export const REACHES = ['direct', 'possible', 'downstream'] as const
export type Reach = (typeof REACHES)[number]

interface Touched {
  ruling: Ruling
  touch: Touch
  reason: string
}

/** Current rulings, in order of id. Each is in one list: direct before downstream, and that before possible. */
export type Impact = Record<Reach, Touched[]>

/** What a correction is about. Its rules are numbered as they are today. */
export interface Place extends Locator {
  publication: Publication | null
  /** With no pages or rules, it means all of the publication. Otherwise it means some part that is not known. */
  isWhole?: boolean
  /** Set for an erratum, which also touches the rulings that share its subject or its wording. */
  words?: ErratumWords
}

/** What a correction at this place touches. */
export function impactOn(view: View, place: Place): Impact {
  const { id = '', name = '' } = place.publication ?? {}
  const describe = (touch: Touch): string => [describeTouch(name, touch), ...furtherSigns(touch)].join(' ')
  const touched = (ruling: Ruling, touch: Touch, reason = describe(touch)): Touched => ({
    ruling,
    touch,
    reason,
  })
  const citing = [...(citationUses(view).cited.get(id) ?? [])]
  const onTerms = findItems(view.register.terms, place.terms ?? []).map((term) => ({
    term,
    ...rulingsOnTerm(view, term),
  }))
  // A map that grows while it is walked: breadth first, so each ruling gets its shortest chain, and a cycle ends.
  const reached = new Map<Ruling, Touched>()
  for (const [ruling, cited] of citing) {
    const shared = sharedPart(cited, place)
    if (isPinpointed(shared) || (place.isWhole && !isPinpointed(place)))
      reached.set(ruling, touched(ruling, { ...shared, via: [] }))
  }
  for (const { term, about } of onTerms)
    for (const ruling of about.filter((other) => !reached.has(other)))
      reached.set(ruling, touched(ruling, { pages: [], terms: [term.id], names: [term.name], via: [] }))
  const bySubject = place.words && touchedBySubject(view, place.words, [...reached.keys()])
  for (const [ruling, shared] of bySubject?.touched ?? [])
    reached.set(ruling, touched(ruling, { pages: [], via: [], ...reached.get(ruling)?.touch, ...shared }))
  const direct = [...reached.values()]
  for (const { ruling, touch } of reached.values()) {
    for (const { type, from } of backlinksTo(view, ruling.id)) {
      if (type === 'relies-on' && !reached.has(from))
        reached.set(from, touched(from, { ...touch, via: [ruling.id, ...touch.via] }))
    }
  }
  const downstream = [...reached.values()].filter(({ ruling, touch }) => touch.via.length > 0 && isCurrent(ruling))
  const reasons = new Map([
    ...citing.flatMap(([ruling, cited]) => whyPossible(place, cited).map((reason) => [ruling, reason] as const)),
    ...(bySubject?.naming ?? []).map(
      (ruling) => [ruling, t('review.namesSubject', { subject: subjectInWords(bySubject?.subject ?? '') })] as const,
    ),
    ...onTerms.flatMap(({ term, mentioning }) =>
      mentioning.map((ruling) => [ruling, t('review.mentionsTerm', { name: term.name })] as const),
    ),
  ])
  const possible = [...reasons].flatMap(([ruling, reason]) =>
    reached.has(ruling) ? [] : touched(ruling, { pages: [], via: [] }, reason),
  )
  return { direct: byRuling(direct), possible: byRuling(possible), downstream: byRuling(downstream) }
}

/** Why a citation of the same publication may be touched, though it shares nothing with the place. */
function whyPossible(place: Place, cited: Locator): string[] {
  const { name = '' } = place.publication ?? {}
  if (!isPinpointed(place)) return place.terms?.length ? [] : [t('review.citesBookOfErratum', { name })]
  const isComparable =
    (place.pages.length > 0 && cited.pages.length > 0) || (place.rules?.length && cited.rules?.length)
  return isComparable ? [] : [t('review.citesNoPage', { name, isRule: place.pages.length === 0 })]
}

function byRuling(all: Touched[]): Touched[] {
  return all.sort((a, b) => inOrderOfId(a.ruling, b.ruling))
}

/** An erratum, recorded or not, as far as its place goes. */
export type Correction = Locator & Pick<Erratum, 'publication' | 'date' | 'rulesSince'> & ErratumWords

export function placeOfErratum(view: View, erratum: Correction): Place {
  const terms = correctedTerms(view.register, erratum).map(({ id }) => id)
  const locator = locatorOf({ ...locationOf(view, erratum), terms })
  return { ...locator, publication: bookOf(view, erratum) ?? null, words: erratum }
}

/** Whether a place names no page, rule or term. Only an erratum's words can then tell what it touches. */
export function isVague(place: Place): boolean {
  return !place.isWhole && !isPinpointed(place) && !place.terms
}

/** Whether so little was found for a vague place that its impact says nothing of what it touches. */
export function isImpactUnknown(place: Place, reaches: readonly Reach[]): boolean {
  return isVague(place) && reaches.every((reach) => reach === 'possible')
}

/** The place that someone means by a citation, a term's name or id, or an erratum's id. */
export function placeIn(view: View, typed: string): Place {
  const text = oneLine(typed)
  const erratum = [text, `${view.prefix}-${text}`].map((id) => view.errata.get(id.toUpperCase())).find(Boolean)
  if (erratum) return placeOfErratum(view, erratum)
  const cited = resolveCitation(view.register, text)
  const { publication, pages } = cited
  const isBooksName = publication && namesOf(view.register).meanings.has(nameKey(text))
  const term =
    isBooksName || isPinpointed(cited) ? null : (termCalled(view.register, text) ?? termWithId(view.register, text))
  if (term) return { publication: null, pages: [], terms: [term.id] }
  if (!publication) throw invalid('q', msg('review.namesNoPublication', { text, title: view.settings.title }))
  // Without this, a mistyped page would ask about the whole publication.
  if (pages.length === 0 && /\b(pages?|pp?|seiten?)\b/i.test(text) && !/\bpages?\b/i.test(publication.name))
    throw invalid('q', msg('review.pagesCannotRead', { text }))
  const { rules, unknown } = traceRules(numberingsOf(view, publication), cited)
  if (unknown.length > 0 || rules.length < (cited.rules?.length ?? 0))
    throw invalid('q', msg('review.noSuchRule', { text, name: publication.name }))
  return { ...locatorOf({ pages, rules }), publication, isWhole: true }
}

import type { Ruling, View } from '../ledger/view'
import { currentRulings } from '../precedent/listings'
import type { Term } from '../register/items'
import { sectionPath } from '../register/sections'
import { outermostNamings, subjectsOf, termsOf } from '../terms/recognise'
import type { Catalogues } from './catalogue'
import { type Rarity, rarityOf } from './rarity'
import { type Army, everythingIn, type Taken } from './roster'

export interface Relevant {
  ruling: Ruling
  /** What it is about that is on the table. */
  terms: Term[]
  /** For each army, the units that have those terms, or the army's own name. */
  because: string[][]
  involvesBoth: boolean
}

const MAX_NAMES = 30

type Weighed = Rarity & { term: Term }

/** The rulings that bear on a game: those that involve both armies first, then the most specific. */
export function relevantRulings(view: View, catalogues: Catalogues, armies: Army[]): Relevant[] {
  const bringers = armies.map(unitsByTerm)
  const isHere = ({ term }: Weighed): boolean => bringers.some((own) => own.has(term))
  const weigh = (terms: Term[]): Weighed[] =>
    [...new Set(terms)].flatMap((term) => {
      const rarity = rarityOf(view, catalogues, term)
      return rarity ? { ...rarity, term } : []
    })
  const named = (text: string): Term[] => outermostNamings(view.register, text).map(({ term }) => term)

  const scored = currentRulings(view).flatMap((ruling) => {
    const { content } = ruling
    const subjects = weigh(subjectsOf(view.register, content))
    const mentions = weigh(termsOf(view.register, content)).filter(({ term }) =>
      subjects.every((own) => own.term !== term),
    )
    const headings = content.sections.map((id) =>
      weigh(sectionPath(view.register, id).flatMap(({ name }) => named(name))).filter(isParticular),
    )
    const judged = judge({ subjects, mentions, headings }, isHere)
    if (!judged) return []
    const terms = judged.grounds.map(({ term }) => term)
    // Of each army, only the units with the most particular of those terms.
    const units = bringers.map((own) => {
      const theirs = judged.grounds.filter(({ term }) => own.get(term)?.size)
      const things = theirs.filter(({ grade }) => grade !== 'army')
      const best = things.length > 0 ? things.filter(({ weight }) => weight > heaviest(things) - 1) : theirs
      return [...new Set(best.flatMap(({ term }) => [...(own.get(term) ?? [])]))]
    })
    const involvesBoth = armies.length > 1 && units.every((names) => names.length > 0)
    const because =
      units.flat().length > 0
        ? units
        : bringers.map((own) => terms.filter((term) => own.has(term)).map(({ name }) => name))
    return { ruling, terms, because, involvesBoth, judged }
  })
  return scored
    .sort(
      (a, b) =>
        Number(b.involvesBoth) - Number(a.involvesBoth) ||
        Number(b.judged.isSpecific) - Number(a.judged.isSpecific) ||
        b.judged.score - a.judged.score,
    )
    .map(({ judged: _judged, ...relevant }) => relevant)
}

/** A switch such as "Border Patrol rules" brings its terms to the table, and is no unit of either side. */
function unitsByTerm({ forces }: Army): Map<Term, Set<string>> {
  const units = new Map<Term, Set<string>>()
  const add = (terms: Set<Term>, name: string | null): void => {
    for (const term of terms) {
      const names = units.get(term) ?? new Set<string>()
      units.set(term, name !== null && names.size < MAX_NAMES ? names.add(name) : names)
    }
  }
  const hasModels = (selections: Taken[]): boolean => everythingIn(selections).some(({ type }) => type !== 'upgrade')
  for (const force of forces) {
    const isTyped = hasModels(force.units)
    add(force.terms, force.name)
    for (const unit of force.units) {
      const name = hasModels([unit]) || !isTyped ? unit.name : null
      for (const { terms } of everythingIn([unit])) add(terms, name)
    }
  }
  return units
}

function isParticular({ grade }: Weighed): boolean {
  return grade === 'army' || grade === 'rare'
}

interface Topics {
  /** What its question names, or it is filed under. */
  subjects: Weighed[]
  /** What only its answer names. */
  mentions: Weighed[]
  /** For each section that it stands in, the armies and units that the headings name. */
  headings: Weighed[][]
}

/** Null if it does not matter: when it is about something more particular that is not on the table, or only about common things. */
function judge(
  { subjects, mentions, headings }: Topics,
  isHere: (topic: Weighed) => boolean,
): { grounds: Weighed[]; isSpecific: boolean; score: number } | null {
  const isThing = ({ grade }: Weighed): boolean => grade === 'rare' || grade === 'general'
  const [here, away] = [subjects.filter(isHere), subjects.filter((own) => !isHere(own))]
  const things = here.filter(isThing)
  const isElsewhere = headings.length > 0 && headings.every((path) => path.some((own) => !isHere(own)))
  const armies = [...here, ...headings.flat()].filter((own) => own.grade === 'army' && isHere(own))
  const mentioned = mentions.filter((own) => own.grade === 'rare' && isHere(own))

  // A question is about the first particular thing that it names. The others are often only examples.
  const topic = subjects.find(({ grade }) => grade === 'rare')
  const share = (1 + total(here)) / (1 + total(subjects) + (isElsewhere ? total(headings.flat()) : 0))
  const isOfOurArmy = here.some(
    ({ term, grade }) => grade === 'army' && headings.flat().some((own) => own.term === term),
  )
  const isForeign = isElsewhere && away.some(({ grade }) => grade === 'army')
  const matters = topic
    ? !isForeign && (isHere(topic) || (isOfOurArmy && things.length > 0 && share > 0.55))
    : !isElsewhere &&
      !away.some(isParticular) &&
      (things.length > 0 ? share > 0.5 : armies.length + mentioned.length > 0 && !away.some(isThing))
  if (!matters) return null

  const grounds = [...things, ...mentioned]
  const score =
    (heaviest(things) + 0.25 * total([...things, ...mentioned]) + 0.1 * total(here) + 0.4 * heaviest(armies)) * share
  const isSpecific = things.some(isParticular) || (things.length > 0 && armies.length > 0)
  return {
    isSpecific,
    grounds: grounds.length > 0 ? [...grounds, ...here.filter(({ grade }) => grade === 'army')] : armies.slice(0, 1),
    score,
  }
}

function heaviest(topics: Weighed[]): number {
  return Math.max(0, ...topics.map(({ weight }) => weight))
}

function total(topics: Weighed[]): number {
  return topics.reduce((sum, { weight }) => sum + weight, 0)
}

import { boundIds } from '../ledger/builder-state'
import type { Ruling, View } from '../ledger/view'
import { currentRulings } from '../precedent/listings'
import type { Term } from '../register/items'
import { sectionPath } from '../register/sections'
import { headline } from '../rulings/content'
import { subjectsOf, termsNamedIn, termsOf } from '../terms/recognise'
import type { Catalogues } from './catalogue'
import { conditionsOf } from './conditions'
import type { UnitsByTerm } from './on-table'
import { unitsByTerm, unlistedThings } from './on-table'
import { barelyRare, type Rarity, rarityOf } from './rarity'
import type { Army } from './roster'

export interface Relevant {
  ruling: Ruling
  /** What it is about that is on the table. */
  terms: Term[]
  /** For each army, the units that have those terms, or the army's own name. */
  because: string[][]
  involvesBoth: boolean
}

/** A term that a ruling names, with its rarity. */
type Topic = Rarity & { term: Term }

interface Topics {
  /** What its question names, or it is filed under. */
  subjects: Topic[]
  /** What only its answer names. */
  mentions: Topic[]
  /** For each section that it stands in, the armies and rare things that the headings name. */
  headings: Topic[][]
  /** What its question needs on the table, each as alternatives. One that no list could lack is left out. */
  conditions: Topic[][]
}

type IsPresent = (topic: Topic) => boolean

// These numbers were chosen by hand.
/** The share of a ruling's subjects, by weight, that must be on the table. It is higher if the main one is absent. */
const MIN_SHARE = 0.5
const MIN_SHARE_WITHOUT_MAIN = 0.55
/** What adds to the score, beside the rarest thing on the table: all grounds, all subjects there, and the army. */
const WEIGHTS = { grounds: 0.25, subjects: 0.1, army: 0.4 }
/** A unit is named as a reason only if its term weighs within this much of its army's rarest. */
const WEIGHT_MARGIN = 1

/** Gives the rulings that bear on a game: those that involve both armies first, then the specific ones, then by score. */
export function relevantRulings(view: View, catalogues: Catalogues, armies: Army[]): Relevant[] {
  const unlisted = unlistedThings(view, catalogues, armies)
  const sides = armies.map((army) => unitsByTerm(view, catalogues, army, unlisted))
  const isPresent: IsPresent = ({ term }) => sides.some((side) => side.has(term))
  const isLacking = lacking(view, catalogues, armies, isPresent)
  const scored = currentRulings(view).flatMap((ruling) => {
    const topics = topicsOf(view, catalogues, ruling, unlisted, isPresent)
    const shared = overlap(topics, isPresent)
    if (!applies(topics, shared, isPresent) || cannotComeUp(topics, isPresent, isLacking)) return []
    const { grounds, isSpecific, score } = assess(shared)
    const terms = grounds.map(({ term }) => term)
    const units = sides.map((side) => unitsBehind(grounds, side))
    const involvesBoth = armies.length > 1 && units.every((names) => names.length > 0)
    const termsOn = (side: UnitsByTerm): string[] => terms.filter((term) => side.has(term)).map(({ name }) => name)
    const because = units.flat().length > 0 ? units : sides.map(termsOn)
    const tier = 2 * Number(involvesBoth) + Number(isSpecific)
    const listed = terms.filter((term) => unlisted.get(term.id) !== term)
    return { relevant: { ruling, terms: listed, because, involvesBoth }, tier, score }
  })
  return scored.sort((a, b) => b.tier - a.tier || b.score - a.score).map(({ relevant }) => relevant)
}

function topicsOf(
  view: View,
  catalogues: Catalogues,
  { id: ruling, content }: Ruling,
  unlisted: Map<string, Term>,
  isPresent: IsPresent,
): Topics {
  const { register } = view
  const weigh = (terms: Term[]): Topic[] =>
    [...new Set(terms)].flatMap((term) => {
      const rarity = rarityOf(view, catalogues, term)
      return rarity ? { ...rarity, term } : []
    })
  // That no list names a concept says nothing. Without catalogues, every term counts as one.
  const tells = (topic: Topic): boolean =>
    topic.nature !== 'concept' || catalogues.files.length === 0 || isPresent(topic)
  const canLack = (topic: Topic): boolean => isThing(topic) && topic.nature !== 'concept'
  const standIns = unlisted.size > 0 ? termsNamedIn({ terms: unlisted }, headline(content)) : []
  const subjects = subjectsOf(register, content, ruling)
  return {
    subjects: [
      ...[...new Set(standIns)].map((term) => ({ ...barelyRare(catalogues), term })),
      ...weigh(subjects).filter(tells),
    ],
    conditions: conditionsOf(view, content).flatMap((terms) => {
      const alternatives = weigh(terms).filter(canLack)
      return alternatives.length === new Set(terms).size ? [alternatives] : []
    }),
    mentions: weigh(termsOf(register, content, ruling).filter((term) => !subjects.includes(term))),
    headings: content.sections.map((id) =>
      weigh(sectionPath(register, id).flatMap(({ name }) => termsNamedIn(register, name))).filter(isParticular),
    ),
  }
}

/** Tells what is surely not on the table. With one list, that is only what its own army could have taken: the opponent may bring the rest. */
function lacking(view: View, { byId }: Catalogues, armies: Army[], isPresent: IsPresent): IsPresent {
  const forces = new Set(armies.flatMap((army) => army.forces.map(({ name }) => name)))
  const isOfTheArmy = ({ term }: Topic): boolean =>
    boundIds(view.builder, term.id).every((id) => forces.has(byId.get(id)?.catalogue.name ?? ''))
  return (topic) => !isPresent(topic) && (armies.length > 1 || isOfTheArmy(topic))
}

/** Whether its question needs something that is lacking. One on whether a unit has some rule needs the unit alone. */
function cannotComeUp({ subjects, conditions }: Topics, isPresent: IsPresent, isLacking: IsPresent): boolean {
  const main = subjects.find(isRare)
  const isNeeded = ({ nature }: Topic): boolean => nature === 'entry' || !main || !isPresent(main)
  return conditions.some((alternatives) => alternatives.every((topic) => isLacking(topic) && isNeeded(topic)))
}

/** A ruling does not apply if it is about something particular that is absent, or only about common things. */
function applies(topics: Topics, shared: Overlap, isPresent: IsPresent): boolean {
  const { present, things, armies, mentioned, isFiledElsewhere, share } = shared
  const absent = topics.subjects.filter((topic) => !isPresent(topic))
  // A question is about the first rare thing that it names. The others are often only examples.
  const main = topics.subjects.find(isRare)
  if (main) {
    if (isFiledElsewhere && absent.some(isArmy)) return false
    if (isPresent(main)) return true
    const isInHeading = ({ term }: Topic): boolean => topics.headings.flat().some((heading) => heading.term === term)
    return present.filter(isArmy).some(isInHeading) && things.length > 0 && share > MIN_SHARE_WITHOUT_MAIN
  }
  if (isFiledElsewhere || absent.some(isParticular)) return false
  if (things.length > 0) return share > MIN_SHARE
  return armies.length + mentioned.length > 0 && !absent.some(isThing)
}

/** Gives the topics by which a ruling applies, and what it is sorted by. */
function assess(shared: Overlap): { grounds: Topic[]; isSpecific: boolean; score: number } {
  const { present, things, armies, mentioned, share } = shared
  const grounds = [...things, ...mentioned]
  const weight =
    heaviest(things) +
    WEIGHTS.grounds * total(grounds) +
    WEIGHTS.subjects * total(present) +
    WEIGHTS.army * heaviest(armies)
  return {
    grounds: grounds.length > 0 ? [...grounds, ...present.filter(isArmy)] : armies.slice(0, 1),
    isSpecific: things.some(isRare) || (things.length > 0 && armies.length > 0),
    score: weight * share,
  }
}

/** What a ruling has in common with the table. */
interface Overlap extends Record<'present' | 'things' | 'armies' | 'mentioned', Topic[]> {
  /** Every section that it stands in is about something absent. Those headings then lower `share` too. */
  isFiledElsewhere: boolean
  share: number
}

function overlap({ subjects, mentions, headings }: Topics, isPresent: IsPresent): Overlap {
  const present = subjects.filter(isPresent)
  const isFiledElsewhere = headings.length > 0 && headings.every((path) => !path.every(isPresent))
  return {
    present,
    things: present.filter(isThing),
    armies: [...present, ...headings.flat()].filter(isArmy).filter(isPresent),
    mentioned: mentions.filter(isRare).filter(isPresent),
    isFiledElsewhere,
    share: (1 + total(present)) / (1 + total(subjects) + (isFiledElsewhere ? total(headings.flat()) : 0)),
  }
}

/** Names the units of one army that have the rarest of the grounds, or else the army itself. */
function unitsBehind(grounds: Topic[], side: UnitsByTerm): string[] {
  const brought = grounds.filter(({ term }) => side.get(term)?.size)
  const things = brought.filter(isThing)
  const rarest = things.length > 0 ? things.filter(({ weight }) => weight > heaviest(things) - WEIGHT_MARGIN) : brought
  return [...new Set(rarest.flatMap(({ term }) => [...(side.get(term) ?? [])]))]
}

const isArmy = ({ grade }: Topic): boolean => grade === 'army'
const isRare = ({ grade }: Topic): boolean => grade === 'rare'
const isParticular = (topic: Topic): boolean => isArmy(topic) || isRare(topic)
/** A unit, item or rule that not every list has. */
const isThing = ({ grade }: Topic): boolean => grade === 'rare' || grade === 'general'
const heaviest = (topics: Topic[]): number => Math.max(0, ...topics.map(({ weight }) => weight))
const total = (topics: Topic[]): number => topics.reduce((sum, { weight }) => sum + weight, 0)

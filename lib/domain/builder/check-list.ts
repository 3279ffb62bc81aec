import { indexBy } from '../index-by'
import { boundIds } from '../ledger/builder-state'
import type { View } from '../ledger/view'
import { type Constraint, describeConstraint, termsIn } from '../mechanics/constraint'
import { memoise } from '../memoise'
import { t } from '../messages/message'
import type { Term } from '../register/items'
import { findItems } from '../register/lookup'
import { listed } from '../text'
import { thingKey } from '../words/thing-key'
import { bareName } from './names'
import { type Army, everythingIn, type Taken, unitOf } from './roster'

/** How many selections one message names. */
const NAMED = 20

/** A breach, or something that could not be checked. */
interface Outcome {
  isBreach: boolean
  message: string
}

type Of<Type> = Extract<Constraint, { type: Type }>

interface List {
  all: Taken[]
  isException(taken: Taken): boolean
  /** The selections that are any of the terms, and no exception. */
  find(ids: string[], among?: Taken[]): Taken[]
}

/** Nothing if the army keeps the constraint. It never calls a breach what may only be a term that is not bound. */
export function checkList(view: View, army: Army, constraint: Constraint): Outcome[] {
  const live = memoise((ids: string[]) => findItems(view.register.terms, ids))
  const isAny = (ids: string[], { terms }: { terms: Set<Term> }): boolean => live(ids).some((term) => terms.has(term))
  const rule = describeConstraint(view.register, constraint)
  const everything = [...army.forces, ...everythingIn(army.forces.flatMap(({ units }) => units))]
  const unseen = (ids: string[]): Term[] =>
    live(ids).filter(
      (term) => boundIds(view.builder, term.id).length === 0 && !everything.some(({ terms }) => terms.has(term)),
    )
  const doubt = (cause: string, found: Outcome[] = []): Outcome[] => [
    { isBreach: false, message: [rule, ...found.map(({ message }) => message), cause].join(' ') },
  ]
  const unboundOf = (ids: string[], found?: Outcome[]): Outcome[] => {
    const names = unseen(ids).map(({ name }) => name)
    return names.length > 0 ? doubt(t('builder.noCatalogueEntry', { names: listed(names) }), found) : []
  }

  const only = constraint.army ? [constraint.army] : null
  const forces = army.forces.filter((force) => (!only || isAny(only, force)) && !isAny(constraint.except, force))
  if (forces.length === 0) return unboundOf(only ?? [])
  const all = everythingIn(forces.flatMap(({ units }) => units))
  const isException = (own: Taken): boolean => isAny(constraint.except, own)
  const judge = (is: (ids: string[], taken: Taken) => boolean): Outcome[] => {
    const find: List['find'] = (ids, among = all) => among.filter((own) => is(ids, own) && !isException(own))
    if (constraint.type === 'at-most') return overLimit({ all, isException, find }, constraint)
    if (constraint.type !== 'includes') return mismatched({ all, isException, find }, constraint)
    const isKept = all.some((own) => is([...constraint.terms, ...constraint.except], own))
    return isKept ? [] : [{ isBreach: true, message: t('builder.listNone') }]
  }
  const sure = judge(isAny)
  const loose = judge((ids, own) => isAny(ids, { terms: new Set([...own.terms, ...own.perhaps]) }))
  if ((sure.length === 0) !== (loose.length === 0)) {
    const unsure = live(termsIn(constraint)).filter((term) => all.some(({ perhaps }) => perhaps.includes(term)))
    return doubt(t('builder.cataloguesLeaveOpen', { list: listed(unsure.map(({ name }) => name)) }), [
      ...sure,
      ...loose,
    ])
  }
  // What is missing, or would excuse it, may be in the list under a name that is not bound.
  const sought =
    constraint.type === 'includes' ? constraint.terms : constraint.type === 'requires' ? constraint.others : []
  if (sure.length === 0 || unseen([...sought, ...constraint.except]).length > 0)
    return unboundOf(termsIn(constraint), sure)
  return sure.map(({ isBreach, message }) => ({ isBreach, message: `${rule} ${message}` }))
}

function overLimit({ find, isException }: List, { terms, max, each, scope }: Of<'at-most'>): Outcome[] {
  const hits = outermost(
    find(terms).filter((own) => !isException(bearerOf(own))),
    each || scope === 'model',
  )
  const piles = scope === 'army' ? [hits] : [...byBearer(hits).values()]
  return piles
    .flatMap((pile) => (each ? [...indexBy(pile, ({ name }) => [identity(name)]).values()] : [pile]))
    .flatMap((pile): Outcome[] => {
      const count = pile.reduce((sum, { number }) => sum + number, 0)
      const what = `${count}: ${listed(new Set(pile.slice(0, NAMED).map(({ name }) => bareName(name))))}`
      const units = new Set(pile.slice(0, NAMED).map((own) => unitOf(own).name))
      if (count <= max) return []
      if (scope === 'army')
        return [{ isBreach: true, message: t('builder.theListHas', { what, units: listed(units) }) }]
      const bearer = bearerOf(pile[0] as Taken)
      if (count > max * modelsIn(bearer))
        return [{ isBreach: true, message: t('builder.has', { name: bearer.name, what }) }]
      // Identical models share what they carry evenly. A unit does not say which of its models has what.
      return bearer.type === 'model' || pile.length === 1
        ? []
        : [{ isBreach: false, message: t('builder.butListDoes', { name: bearer.name, what }) }]
    })
}

function mismatched(
  { all, find, isException }: List,
  { type, terms, others, scope }: Of<'forbids' | 'requires'>,
): Outcome[] {
  const inArmy = scope === 'army' ? find(others, all) : null
  const messages = [...byBearer(find(terms))].flatMap(([bearer, own]) => {
    if (isException(bearer)) return []
    const found = inArmy ?? find(others, holdingsOf(bearer))
    if (type === 'requires') return found.length > 0 ? [] : t('builder.lacksIt', { name: bearer.name })
    const taken = found.filter((other) => own.some((subject) => subject !== other))
    const names = listed(new Set(taken.slice(0, NAMED).map(({ name }) => bareName(name))))
    return taken.length === 0
      ? []
      : scope === 'army'
        ? t('builder.list', { name: bearer.name, names })
        : t('builder.has2', { name: bearer.name, names })
  })
  return [...new Set(messages)].map((message) => ({ isBreach: true, message }))
}

function identity(name: string): string {
  return thingKey(bareName(name))
}

/** A unit of Trolls and its three Troll models are one hit. With `byName`, only a part of the same name is dropped. */
function outermost(hits: Taken[], byName: boolean): Taken[] {
  const all = new Set(hits)
  const isInside = (own: Taken, above = own.parent): boolean =>
    above !== null &&
    ((all.has(above) && (!byName || identity(above.name) === identity(own.name))) || isInside(own, above.parent))
  return hits.filter((own) => !isInside(own))
}

/** The model or unit that is the selection, or carries it. */
function bearerOf(taken: Taken): Taken {
  return taken.type === 'upgrade' && taken.parent ? bearerOf(taken.parent) : taken
}

function byBearer(selections: Taken[]): Map<Taken, Taken[]> {
  return indexBy(selections, (own) => [bearerOf(own)])
}

/** A model also has what its unit has for all of its models. */
function holdingsOf(bearer: Taken): Taken[] {
  const shared = bearer.type === 'model' ? (bearer.parent?.children.filter(({ type }) => type === 'upgrade') ?? []) : []
  return everythingIn([bearer, ...shared])
}

function modelsIn({ type, number, children }: Taken): number {
  const models = children.filter((own) => own.type === 'model').reduce((sum, own) => sum + own.number, 0)
  return Math.max(1, number, type === 'model' ? 0 : models)
}

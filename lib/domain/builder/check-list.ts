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
import { type Army, type ArmySelection, everythingIn, unitOf } from './roster'

/** How many selections one message names. */
const MAX_NAMED = 20

/** A breach, or something that could not be checked. */
interface Outcome {
  isBreach: boolean
  message: string
}

type Of<Type> = Extract<Constraint, { type: Type }>

interface List {
  isException(taken: ArmySelection): boolean
  /** The selections that are any of the terms, and no exception. */
  find(ids: string[], among?: ArmySelection[]): ArmySelection[]
}

/** Gives how an army breaks a list check. What may only be a term that is not bound is unchecked, and no breach. */
export function checkList(view: View, army: Army, constraint: Constraint): Outcome[] {
  const live = memoise((ids: string[]) => findItems(view.register.terms, ids))
  const isAny = (ids: string[], { terms }: { terms: Set<Term> }): boolean => live(ids).some((term) => terms.has(term))
  const rule = describeConstraint(view.register, constraint)
  const everything = [...army.forces, ...everythingIn(army.forces.flatMap(({ units }) => units))]
  const unseen = (ids: string[]): Term[] =>
    live(ids).filter(
      (term) => boundIds(view.builder, term.id).length === 0 && !everything.some(({ terms }) => terms.has(term)),
    )
  const unchecked = (cause: string, found: Outcome[] = []): Outcome[] => [
    { isBreach: false, message: [rule, ...found.map(({ message }) => message), cause].join(' ') },
  ]
  const unboundOf = (ids: string[], found?: Outcome[]): Outcome[] => {
    const names = unseen(ids).map(({ name }) => name)
    return names.length > 0 ? unchecked(t('builder.noCatalogueEntry', { names: listed(names) }), found) : []
  }

  const only = constraint.army ? [constraint.army] : null
  const forces = army.forces.filter((force) => (!only || isAny(only, force)) && !isAny(constraint.except, force))
  if (forces.length === 0) return unboundOf(only ?? [])
  const all = everythingIn(forces.flatMap(({ units }) => units))
  const isException = (taken: ArmySelection): boolean => isAny(constraint.except, taken)
  const judge = (is: (ids: string[], taken: ArmySelection) => boolean): Outcome[] => {
    const find: List['find'] = (ids, among = all) => among.filter((taken) => is(ids, taken) && !isException(taken))
    if (constraint.type === 'at-most') return overLimit({ isException, find }, constraint)
    if (constraint.type !== 'includes') return mismatched({ isException, find }, constraint)
    const isKept = all.some((taken) => is([...constraint.terms, ...constraint.except], taken))
    return isKept ? [] : [{ isBreach: true, message: t('builder.listNone') }]
  }
  // It is judged twice: by the terms that the selections surely have, and with those that they may have.
  const sure = judge(isAny)
  const loose = judge((ids, taken) => isAny(ids, { terms: new Set([...taken.terms, ...taken.perhaps]) }))
  if ((sure.length === 0) !== (loose.length === 0)) {
    const unsure = live(termsIn(constraint)).filter((term) => all.some(({ perhaps }) => perhaps.includes(term)))
    const names = listed(unsure.map(({ name }) => name))
    return unchecked(t('builder.cataloguesLeaveOpen', { names }), [...sure, ...loose])
  }
  // What is missing, or would excuse it, may be in the list under a name that is not bound.
  const excusing = [...constraint.except]
  if (constraint.type === 'includes') excusing.push(...constraint.terms)
  if (constraint.type === 'requires') excusing.push(...constraint.others)
  if (sure.length === 0 || unseen(excusing).length > 0) return unboundOf(termsIn(constraint), sure)
  return sure.map(({ isBreach, message }) => ({ isBreach, message: `${rule} ${message}` }))
}

function overLimit({ find, isException }: List, { terms, max, each, scope }: Of<'at-most'>): Outcome[] {
  const matching = find(terms).filter((taken) => !isException(bearerOf(taken)))
  const hits = outermost(matching, each || scope === 'model')
  const scopes = scope === 'army' ? [hits] : [...byBearer(hits).values()]
  return scopes
    .flatMap((group) => (each ? [...indexBy(group, ({ name }) => [identity(name)]).values()] : [group]))
    .flatMap((group): Outcome[] => {
      const count = group.reduce((sum, { number }) => sum + number, 0)
      if (count <= max) return []
      const names = namesOf(group)
      const units = listed(new Set(group.slice(0, MAX_NAMED).map((taken) => unitOf(taken).name)))
      if (scope === 'army') return [{ isBreach: true, message: t('builder.listHasTooMany', { count, names, units }) }]
      const bearer = bearerOf(group[0] as ArmySelection)
      const isBreach = count > max * modelsIn(bearer)
      // Identical models share what they carry evenly. A unit does not say which of its models has what.
      if (!isBreach && (bearer.type === 'model' || group.length === 1)) return []
      return [{ isBreach, message: t('builder.hasTooMany', { bearer: bearer.name, count, names, isBreach }) }]
    })
}

function mismatched(
  { find, isException }: List,
  { type, terms, others, scope }: Of<'forbids' | 'requires'>,
): Outcome[] {
  const inArmy = scope === 'army' ? find(others) : null
  const messages = [...byBearer(find(terms))].flatMap(([bearer, subjects]) => {
    if (isException(bearer)) return []
    const found = inArmy ?? find(others, holdingsOf(bearer))
    if (type === 'requires') return found.length > 0 ? [] : t('builder.lacksIt', { name: bearer.name })
    const forbidden = found.filter((other) => subjects.some((subject) => subject !== other))
    if (forbidden.length === 0) return []
    return t('builder.hasForbidden', { scope, bearer: bearer.name, names: namesOf(forbidden) })
  })
  return [...new Set(messages)].map((message) => ({ isBreach: true, message }))
}

function namesOf(selections: ArmySelection[]): string {
  return listed(new Set(selections.slice(0, MAX_NAMED).map(({ name }) => bareName(name))))
}

function identity(name: string): string {
  return thingKey(bareName(name))
}

/** A unit of Trolls and its three Troll models are one hit. With `byName`, only a part of the same name is dropped. */
function outermost(hits: ArmySelection[], byName: boolean): ArmySelection[] {
  const all = new Set(hits)
  const isInside = (hit: ArmySelection, above = hit.parent): boolean =>
    above !== null &&
    ((all.has(above) && (!byName || identity(above.name) === identity(hit.name))) || isInside(hit, above.parent))
  return hits.filter((hit) => !isInside(hit))
}

/** The model or unit that is the selection, or carries it. */
function bearerOf(taken: ArmySelection): ArmySelection {
  return taken.type === 'upgrade' && taken.parent ? bearerOf(taken.parent) : taken
}

function byBearer(selections: ArmySelection[]): Map<ArmySelection, ArmySelection[]> {
  return indexBy(selections, (taken) => [bearerOf(taken)])
}

/** A model also has what its unit has for all of its models. */
function holdingsOf(bearer: ArmySelection): ArmySelection[] {
  const shared = bearer.type === 'model' ? (bearer.parent?.children.filter(({ type }) => type === 'upgrade') ?? []) : []
  return everythingIn([bearer, ...shared])
}

function modelsIn({ type, number, children }: ArmySelection): number {
  const models = children.filter((child) => child.type === 'model').reduce((sum, model) => sum + model.number, 0)
  return Math.max(1, number, type === 'model' ? 0 : models)
}

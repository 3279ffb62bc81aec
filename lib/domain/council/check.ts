import { isEqual } from '../canonical-json'
import { isFuture } from '../dates/days'
import { indexBy } from '../index-by'
import { isCurrent } from '../ledger/ruling'
import { type Ruling, rulingIn, type View } from '../ledger/view'
import { constraintFaults } from '../mechanics/constraint'
import { decisionFaults } from '../mechanics/decide'
import { type Message, msg } from '../messages/message'
import type { Problem } from '../refusal'
import type { Register } from '../register/items'
import { mentionsIn } from '../richtext/node-rules'
import { isEmpty } from '../richtext/nodes'
import { headline, OTHER_EDITION, otherEditionsOf, type Status, type Wording, wordingOf } from '../rulings/content'
import { isErratumId } from '../rulings/ids'
import { listed, shorten } from '../text'
import { type Change, type ChangeOf, changeHeading, changesRuling, successorKey } from './change'
import { erratumFaults } from './check-erratum'
import { editedMeanwhile, withHeldItems } from './held-register'
import { subjectOf } from './meanwhile'
import { assignIds, planChanges, successorOf } from './plan'
import { translationFaults } from './translation'

/** Says which change a problem is about. */
type Locate = (problem: Message, change: Change, index: number) => Message

const byNumber: Locate = (problem, change, index) =>
  msg('council.inChange', { number: index + 1, change: changeHeading(change), problem })

/** Gives everything that stops these changes from being enacted on the view as it stands. */
export function checkChanges(
  view: View,
  changes: Change[],
  locate: Locate = changes.length > 1 ? byNumber : (problem) => problem,
): Problem[] {
  const arriving = changes.filter((change) => change.kind === 'create' || change.kind === 'erratum')
  const context: Context = {
    view: withHeldItems(view, changes),
    published: view.register,
    ids: assignIds(view, changes),
    brought: new Map(arriving.flatMap((change) => (change.id ? [[change.id, statusOf(change)]] : []))),
    amended: new Set(
      changes.flatMap((change) =>
        change.kind === 'amend' || change.kind === 'correct-erratum' ? subjectOf(change) : [],
      ),
    ),
    namesakes: namesakesOf(view, changes),
    kinds: new Map(changes.map((change) => [change.key, change.kind])),
    states: new Map(planChanges(view, changes).revisions.map(({ ruling, content }) => [ruling, content.status.state])),
  }
  const claimed = new Set<string>()
  return changes.flatMap((change, index) => {
    const faults = [...overlaps(change, claimed), ...faultsOf(change, context)]
    return faults.map(({ field, message }) => ({
      field: `changes.${change.key}.${field}`,
      message: locate(message, change, index),
    }))
  })
}

export function checkDates(changes: Change[], now: Date): Problem[] {
  return changes.flatMap((change) => {
    if ('erratum' in change && change.erratum.date && isFuture(change.erratum.date, now))
      return fault(`changes.${change.key}.date`, msg('council.erratumsDateFuture', { date: change.erratum.date }))
    const decided = 'wording' in change ? change.wording.decided : null
    return decided && isFuture(decided, now)
      ? fault(`changes.${change.key}.decided`, msg('council.dateDecidedFuture', { decided }))
      : []
  })
}

interface Context {
  /** With the items that the changes bring in its register. `published` is the register without them. */
  view: View
  published: Register
  ids: ReadonlyMap<string, string>
  /** The ids that the changes bring with them, and each one's status. */
  brought: ReadonlyMap<string, Status | undefined>
  /** The rulings and errata whose wording the changes edit. */
  amended: ReadonlySet<string>
  /** The published rulings that have the headline of a new one, by headline. */
  namesakes: ReadonlyMap<string, Ruling[]>
  kinds: ReadonlyMap<string, Change['kind']>
  /** The states of the rulings that the changes revise, once they are made. */
  states: ReadonlyMap<string, string>
}

/** A proposal may change a ruling's wording once and its status once. */
function overlaps(change: Change, claimed: Set<string>): Problem[] {
  if (change.kind === 'translate') {
    const claim = `${change.id} ${change.language}`
    if (claimed.has(claim)) return [fault('kind', msg('translation.translatedTwice', { id: change.id }))]
    claimed.add(claim)
  }
  if (!('base' in change)) return []
  const aspect = change.kind === 'amend' || change.kind === 'correct-erratum' ? 'wording' : 'status'
  const claim = `${subjectOf(change)} ${aspect}`
  if (claimed.has(claim))
    return [fault('kind', msg('council.anotherChangeProposal', { isErratum: !changesRuling(change), aspect }))]
  claimed.add(claim)
  return []
}

function faultsOf(change: Change, context: Context): Problem[] {
  const { view } = context
  if (change.kind === 'create')
    return [
      ...wordingFaults(context, change.wording, change.id ?? null),
      ...copies(context, change.wording),
      ...broughtFaults(change, context),
    ]
  if (change.kind === 'erratum') return [...erratumFaults(view, change), ...broughtFaults(change, context)]
  if (change.kind === 'correct-erratum') return erratumFaults(view, change)
  if (change.kind === 'translate') {
    if (context.amended.has(change.id)) return [fault('kind', msg('translation.amendedToo', { id: change.id }))]
    return context.brought.has(change.id) ? [] : translationFaults(view, change)
  }
  if (change.kind === 'register') {
    const names = editedMeanwhile(context.published, change)
    return names.length > 0
      ? [fault('kind', msg('council.itemsEditedMeanwhile', { names: shorten(listed(names), 200) }))]
      : []
  }
  if (change.kind === 'reopen-adoption')
    return view.adoptionOpen ? [fault('kind', msg('council.adoptionOpenAlready'))] : []

  const { id, revision, content } = rulingIn(view, change.ruling)
  const { state } = content.status
  if (change.base !== revision) return [fault('base', msg('council.changedSinceWritten', { id }))]
  switch (change.kind) {
    case 'amend':
      if (isEqual(change.wording, wordingOf(content)))
        return [fault('answer', msg('council.itChangesNothingIn', { id }))]
      return wordingFaults(context, change.wording, id)
    case 'reinstate':
      return state === 'current' ? [fault('kind', msg('council.isCurrentAlready', { id }))] : []
    case 'reaffirm':
      return state === 'current' ? [] : [fault('kind', msg('council.reinstateInstead', { id, state }))]
    case 'obsolete':
      if (!change.reason) return [fault('reason', msg('council.sayWhyObsolete', { id }))]
      return context.states.has(id) ? [] : [fault('reason', msg('council.alreadyObsoleteReason', { id }))]
    case 'supersede':
      return supersessionFaults(change, context)
  }
}

/** A successor must be current once the proposal is enacted. That alone rules out every cycle. */
function supersessionFaults(change: ChangeOf<'supersede'>, { view, ids, kinds, states }: Context): Problem[] {
  const key = successorKey(change)
  const successor = successorOf(change, ids)
  if (!successor || (key && kinds.get(key) !== 'create' && kinds.get(key) !== 'erratum'))
    return [fault('by', msg('council.chooseRulingErratum', { ruling: change.ruling }))]
  if (key) return []
  if (successor.id === change.ruling) return [fault('by', msg('council.rulingCannotSupersede'))]
  if (!view.rulings.has(successor.id) && !view.errata.has(successor.id))
    return [fault('by', msg('council.rulesetNo', { kind: successor.kind, id: successor.id }))]
  const state = states.get(successor.id) ?? view.rulings.get(successor.id)?.content.status.state ?? 'current'
  if (state !== 'current') return [fault('by', msg('council.onlyCurrentRuling', { id: successor.id, state }))]
  return states.has(change.ruling) ? [] : [fault('by', msg('council.alreadySupersededWay', { ruling: change.ruling }))]
}

/** What comes from a dataset keeps its id only if that is still to be given, and its successors must lead somewhere. */
function broughtFaults(change: ChangeOf<'create' | 'erratum'>, { view, ids, brought }: Context): Problem[] {
  if (change.id && change.id !== ids.get(change.key))
    return [fault('kind', msg('council.cannotKeepId', { id: change.id }))]
  const passed = new Set([change.id])
  let status = statusOf(change)
  while (status?.state === 'superseded') {
    const { id, kind } = status.by
    const exists =
      (brought.has(id) || view.rulings.has(id) || view.errata.has(id)) && isErratumId(id) === (kind === 'erratum')
    if (!exists || passed.has(id))
      return [fault('kind', msg(exists ? 'council.successorsGoRound' : 'council.successorDoesNot', { id }))]
    passed.add(id)
    status = brought.get(id)
  }
  return []
}

function wordingFaults({ view, brought }: Context, wording: Wording, self: string | null): Problem[] {
  const { register, prefix, rulings: published } = view
  const rulings = { has: (id: string): boolean => published.has(id) || (brought.has(id) && !isErratumId(id)) }
  const unknown = (field: string, ids: string[], known: { has(id: string): boolean }): Problem[] =>
    ids.filter((id) => !known.has(id)).map((id) => fault(field, msg('council.thisRulesetHasNo', { field, id })))
  const linked = wording.links.flatMap(({ type, ruling }) => (type === OTHER_EDITION ? [] : ruling))
  const sameEdition = otherEditionsOf(wording).filter((id) => id.startsWith(`${prefix}-`))
  return [
    ...(isEmpty(wording.answer) ? [fault('answer', msg('council.answerMissing'))] : []),
    ...(self && linked.includes(self) ? [fault('links', msg('council.rulingCannotLinked'))] : []),
    ...sameEdition.map((id) => fault('links', msg('council.rulesetNotAnother', { id }))),
    ...unknown('authority', [wording.authority], register.authorities),
    ...unknown('sections', wording.sections, register.sections),
    ...unknown('terms', wording.terms, register.terms),
    ...unknown('links', linked, rulings),
    ...unknown('answer', mentionsIn(wording.answer), rulings),
    ...unknown('note', mentionsIn(wording.note), rulings),
    ...(wording.constraints ?? []).flatMap((constraint, index) =>
      constraintFaults(register, constraint).map((cause) =>
        fault(`constraints.${index}`, msg('council.listCheck', { index: index + 1, cause })),
      ),
    ),
    ...(wording.decision ? decisionFaults(wording.decision) : []).map(({ at, message }) =>
      fault(`decision.${at}`, message),
    ),
  ]
}

function namesakesOf(view: View, changes: Change[]): Map<string, Ruling[]> {
  const wanted = new Set(changes.flatMap((change) => (change.kind === 'create' ? headline(change.wording) : [])))
  const found = wanted.size > 0 ? [...view.rulings.values()].filter(({ content }) => wanted.has(headline(content))) : []
  return indexBy(found, ({ content }) => [headline(content)])
}

/** Two proposals, or a proposal and an adoption, can bring the same new ruling. Only the first publishes it. */
function copies({ namesakes, states }: Context, wording: Wording): Problem[] {
  const isCopy = ({ content }: Ruling): boolean =>
    content.authority === wording.authority && isEqual(content.answer, wording.answer)
  const twin = namesakes
    .get(headline(wording))
    ?.find((other) => !states.has(other.id) && isCurrent(other) && isCopy(other))
  return twin ? [fault('question', msg('council.rulingPublishedAlready', { id: twin.id }))] : []
}

function statusOf(change: Change): Status | undefined {
  return change.kind === 'create' ? change.status : undefined
}

function fault(field: string, message: Message): Problem {
  return { field, message }
}

import { z } from 'zod'
import { termsIn } from '@/lib/domain/mechanics/constraint'
import { confirmedSchema, requireConfirmed } from '../../domain/confirmation'
import { parseInput, reference } from '../../domain/input'
import type { Ruling } from '../../domain/ledger/ruling'
import type { View } from '../../domain/ledger/view'
import { msg, t } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { checkNamesAreFree, requireItem } from '../../domain/register/edit'
import type { Term } from '../../domain/register/items'
import { findItems, itemsOf } from '../../domain/register/lookup'
import { rulingsOnTerm } from '../../domain/terms/recognise'
import { listed } from '../../domain/text'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { rulesetRef, writeRuleset } from '../scope'

const schema = rulesetRef.extend({ kind: z.enum(['terms', 'symbols']), id: reference, confirmed: confirmedSchema })
type Input = z.input<typeof schema>

/** Takes a junk term or symbol out of the register. No revision changes, and the item can be put back. */
export async function removeItem(actor: Actor, input: Input): Promise<void> {
  const { ruleset, kind, id, confirmed } = parseInput(schema, input)
  await writeRuleset(actor, ruleset, 'edit-register', async (scope) => {
    const { view } = scope
    const item = requireItem(view.register, kind, id)
    const term = kind === 'terms' ? (item as Term) : null
    const needing = term ? whatNeeds(view, term) : []
    if (needing.length > 0)
      throw new Refusal('conflict', msg('register.termIsNeeded', { name: item.name, ids: listed(needing) }))
    const filed = term ? rulingsOnTerm(view, term).filed.length : 0
    requireConfirmed(confirmed, t('register.removeQuestion', { name: item.name, filed }))
    const reason = msg('reason.removedItem', { isRemoved: true, kind, name: item.name })
    await appendToLedger(scope, { kind: 'register', reason, register: { [kind]: [{ ...item, isRemoved: true }] } })
    await log(scope, 'register.remove', { kind, id: item.id })
  })
}

/** The errata and list checks that would mean something else without the term. */
function whatNeeds({ register, errata, rulings }: View, term: Term): string[] {
  const isAmong = (ids: string[] = []): boolean => findItems(register.terms, ids).includes(term)
  const checks = ({ content }: Ruling): string[] => (content.constraints ?? []).flatMap(termsIn)
  return [
    ...[...errata.values()].filter(({ terms }) => isAmong(terms)),
    ...[...rulings.values()].filter((ruling) => isAmong(checks(ruling))),
  ].map(({ id }) => id)
}

/** Puts a removed term or symbol back, unless another has taken its name. */
export async function restoreItem(actor: Actor, input: Input): Promise<void> {
  const { ruleset, kind, id } = parseInput(schema, input)
  await writeRuleset(actor, ruleset, 'edit-register', async (scope) => {
    const items = itemsOf(scope.view.register, kind)
    const removed = items.get(id)
    if (!removed) throw new Refusal('not-found', msg('register.rulesetNo', { kind, id }))
    const { isRemoved, ...item } = removed
    if (!isRemoved) return
    checkNamesAreFree(items, item)
    const reason = msg('reason.removedItem', { isRemoved: false, kind, name: item.name })
    await appendToLedger(scope, { kind: 'register', reason, register: { [kind]: [item] } })
    await log(scope, 'register.save', { kind, id })
  })
}

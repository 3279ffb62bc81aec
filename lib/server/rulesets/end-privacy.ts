// The two ways in which a private ruleset ends being one.

import type { z } from 'zod'
import { confirmedSchema, requireConfirmed } from '../../domain/confirmation'
import { parseInput } from '../../domain/input'
import type { View } from '../../domain/ledger/view'
import { msg, t } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { liveItems } from '../../domain/register/lookup'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { lockRuleset, rulesetRef, writeInstallation, writeRuleset } from '../scope'

const schema = rulesetRef.extend({ confirmed: confirmedSchema })
type Input = z.input<typeof schema>

/** Makes a private ruleset public for good, with all of its history. */
export async function publishRuleset(actor: Actor, input: Input): Promise<void> {
  const { ruleset, confirmed } = parseInput(schema, input)
  await writeRuleset(actor, ruleset, 'administer', async (scope) => {
    const { view } = scope
    if (!view.isPrivate) return
    requireConfirmed(confirmed, t('ruleset.publishQuestion', contentsOf(view)))
    await scope.tx.ruleset.update({ where: { id: scope.rulesetId }, data: { isPrivate: false } })
    await appendToLedger(scope, { kind: 'register', reason: msg('reason.publishedRuleset'), isPrivate: false })
    await log(scope, 'ruleset.publish')
  })
}

/** Deletes a ruleset that has never been public, with all that it holds. The database lets no other go. */
export async function deleteRuleset(actor: Actor, input: Input): Promise<void> {
  const { ruleset, confirmed } = parseInput(schema, input)
  await writeInstallation(actor, async (tx) => {
    const scope = await lockRuleset(tx, actor, ruleset)
    const { view } = scope
    if (!view.isPrivate)
      throw new Refusal('conflict', msg('ruleset.publicCannotBeDeleted', { title: view.settings.title }))
    requireConfirmed(confirmed, t('ruleset.deleteQuestion', contentsOf(view)))
    await log(scope, 'ruleset.delete')
    await tx.ruleset.delete({ where: { id: scope.rulesetId } })
  })
}

function contentsOf({ settings, rulings, register }: View): { title: string; rulings: number; terms: number } {
  return { title: settings.title, rulings: rulings.size, terms: liveItems(register.terms).length }
}

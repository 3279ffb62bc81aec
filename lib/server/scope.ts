import { z } from 'zod'
import { parseInput } from '../domain/input'
import type { View } from '../domain/ledger/view'
import { msg } from '../domain/messages/message'
import { type Action, type Actor, authorise, type Rights } from '../domain/permissions'
import { Refusal } from '../domain/refusal'
import { type Db, db, transaction, transactionFor } from './db/installation'
import { rightsOf } from './rights'
import { loadRulesetView, slugKey } from './views/load-view'

/** The rows on one page of a list on the desk. Chosen by hand. */
export const LIST_SIZE = 30

export const rulesetRef = z.strictObject({ ruleset: z.string() })
export type RulesetRef = z.input<typeof rulesetRef>

/** Validates the input of a use case that takes only a ruleset, and gives its slug. */
export function slugOf(input: RulesetRef): string {
  return parseInput(rulesetRef, input).ruleset
}

/** What a use case works with. In a write, `view` follows its own ledger entries. */
export interface Scope {
  tx: Db
  actor: Actor
  rights: Rights
  rulesetId: string
  view: View
  now: Date
}

/** Begins a transaction, locks the ruleset, loads it, and authorises the action before `work` decides and writes. */
export function writeRuleset<Result>(
  actor: Actor,
  slug: string,
  action: Action,
  work: (scope: Scope) => Promise<Result>,
): Promise<Result> {
  return transactionFor(slugKey(slug), async (tx) => {
    const scope = await lockRuleset(tx, actor, slug)
    authoriseIn(scope, slug, action)
    return work(scope)
  })
}

/** Loads a ruleset and authorises the action, with no transaction and no lock. */
export async function readRuleset(actor: Actor, slug: string, action: Action): Promise<Scope> {
  const scope = await loadScope(db(), actor, slug)
  authoriseIn(scope, slug, action)
  return scope
}

/** To someone with no part in it, a private ruleset is not there at all. */
function authoriseIn({ view, rights }: Scope, slug: string, action: Action): void {
  if (view.isPrivate && !rights.admin && rights.roles.length === 0)
    throw new Refusal('not-found', msg('ruleset.noRuleset', { slug }))
  authorise(rights, action)
}

/** Locks and loads a ruleset. Call it once in a transaction, before any ledger entry, since its view is shared. */
export async function lockRuleset(tx: Db, actor: Actor, slug: string): Promise<Scope> {
  await tx.$executeRaw`SELECT FROM "Ruleset" WHERE "slug" = ${slugKey(slug)} FOR NO KEY UPDATE`
  return loadScope(tx, actor, slug)
}

export async function loadScope(tx: Db, actor: Actor, slug: string): Promise<Scope> {
  const { id, view } = await loadRulesetView(tx, slug)
  return { tx, actor, rights: await rightsOf(tx, actor, id), rulesetId: id, view, now: new Date() }
}

/** Runs an admin's write to members, links or the list of rulesets, in a transaction. These run one at a time. */
export function writeInstallation<Result>(actor: Actor, work: (tx: Db) => Promise<Result>): Promise<Result> {
  return transaction(async (tx) => {
    await lockInstallation(tx)
    authorise(await rightsOf(tx, actor), 'administer')
    return work(tx)
  })
}

export async function requireAdmin(actor: Actor): Promise<void> {
  authorise(await rightsOf(db(), actor), 'administer')
}

/** Takes the lock of `writeInstallation`. Always take it before a ruleset's lock. */
export async function lockInstallation(tx: Db): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(7205759404)`
}

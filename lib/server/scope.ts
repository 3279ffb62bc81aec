import type { View } from '../domain/ledger/view'
import { type Action, type Actor, authorise, type Rights } from '../domain/permissions'
import { type Db, db, transaction } from './db/installation'
import { rightsOf } from './rights'
import { loadRulesetView, slugKey } from './views/load-view'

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
  return transaction(async (tx) => {
    const scope = await lockRuleset(tx, actor, slug)
    authorise(scope.rights, action)
    return work(scope)
  })
}

/** The same for a read: no transaction and no lock. */
export async function readRuleset(actor: Actor, slug: string, action: Action): Promise<Scope> {
  const scope = await loadScope(db(), actor, slug)
  authorise(scope.rights, action)
  return scope
}

/** Call it once per ruleset in a transaction, before any ledger entry: the view that it loads is shared. */
export async function lockRuleset(tx: Db, actor: Actor, slug: string): Promise<Scope> {
  await tx.$executeRaw`SELECT FROM "Ruleset" WHERE "slug" = ${slugKey(slug)} FOR NO KEY UPDATE`
  return loadScope(tx, actor, slug)
}

export async function loadScope(tx: Db, actor: Actor, slug: string): Promise<Scope> {
  const { id, view } = await loadRulesetView(tx, slug)
  return { tx, actor, rights: await rightsOf(tx, actor, id), rulesetId: id, view, now: new Date() }
}

/** A write to the installation: members, links and which rulesets exist. These take turns. */
export function writeInstallation<Result>(actor: Actor, work: (tx: Db) => Promise<Result>): Promise<Result> {
  return transaction(async (tx) => {
    await lockInstallation(tx)
    authorise(await rightsOf(tx, actor), 'administer')
    return work(tx)
  })
}

/** The same check, for a read. */
export async function requireAdmin(actor: Actor): Promise<void> {
  authorise(await rightsOf(db(), actor), 'administer')
}

/** Always taken before a ruleset's lock. */
export async function lockInstallation(tx: Db): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(7205759404)`
}

import type { Catalogues } from '../../domain/builder/catalogue'
import { type Implementing, implementationList } from '../../domain/builder/implementation'
import type { View } from '../../domain/ledger/view'
import type { Actor, Rights } from '../../domain/permissions'
import { type RulesetRef, readRuleset, slugOf } from '../scope'
import { loadCatalogues } from '../views/catalogues'

export async function readBuilder(
  actor: Actor,
  input: RulesetRef,
): Promise<{ view: View; rights: Rights; catalogues: Catalogues }> {
  const { tx, view, rights } = await readRuleset(actor, slugOf(input), 'read-proposals')
  return { view, rights, catalogues: await loadCatalogues(tx, view) }
}

export async function listImplementation(
  actor: Actor,
  input: RulesetRef,
): Promise<{ view: View; rights: Rights; rows: Implementing[] }> {
  const { tx, view, rights, rulesetId } = await readRuleset(actor, slugOf(input), 'read-proposals')
  const marks = (await tx.implementation.findMany({ where: { rulesetId } })).map(
    ({ rulingId, revision, version, markedAt }) =>
      [rulingId, { revision, version, markedAt: markedAt.toISOString() }] as const,
  )
  return { view, rights, rows: implementationList(view, await loadCatalogues(tx, view), new Map(marks)) }
}

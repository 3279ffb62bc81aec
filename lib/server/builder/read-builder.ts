import { z } from 'zod'
import type { Catalogues } from '../../domain/builder/catalogue'
import { type Implementing, implementationList } from '../../domain/builder/implementation'
import { parseInput } from '../../domain/input'
import type { View } from '../../domain/ledger/view'
import type { Actor, Rights } from '../../domain/permissions'
import { readRuleset } from '../scope'
import { loadCatalogues } from '../views/catalogues'

const schema = z.strictObject({ ruleset: z.string() })

export async function readBuilder(
  actor: Actor,
  input: z.input<typeof schema>,
): Promise<{ view: View; rights: Rights; catalogues: Catalogues }> {
  const { tx, view, rights } = await readRuleset(actor, parseInput(schema, input).ruleset, 'read-proposals')
  return { view, rights, catalogues: await loadCatalogues(tx, view) }
}

export async function listImplementation(
  actor: Actor,
  input: z.input<typeof schema>,
): Promise<{ view: View; rights: Rights; rows: Implementing[] }> {
  const { tx, view, rights, rulesetId } = await readRuleset(actor, parseInput(schema, input).ruleset, 'read-proposals')
  const marks = (await tx.implementation.findMany({ where: { rulesetId } })).map(
    ({ rulingId, revision, version, markedAt }) =>
      [rulingId, { revision, version, markedAt: markedAt.toISOString() }] as const,
  )
  return { view, rights, rows: implementationList(view, await loadCatalogues(tx, view), new Map(marks)) }
}

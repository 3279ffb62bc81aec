import { z } from 'zod'
import { parseInput } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { fromJson } from '../db/installation'
import { loadNames } from '../names'
import { readRuleset } from '../scope'
import type { RedactionReport } from './redaction-run'

const schema = z.strictObject({ ruleset: z.string() })

export interface LoggedRedaction {
  id: string
  by: string
  at: string
  counts: RedactionReport['counts']
}

/** Who redacted, when and how much. Whom it was about is not kept. */
export async function listRedactions(actor: Actor, input: z.input<typeof schema>): Promise<LoggedRedaction[]> {
  const { tx, rulesetId } = await readRuleset(actor, parseInput(schema, input).ruleset, 'read-evidence')
  const nameOf = await loadNames(tx)
  const rows = await tx.redaction.findMany({ where: { rulesetId }, orderBy: { redactedAt: 'desc' }, take: 100 })
  return rows.map((row) => ({
    id: row.id,
    by: nameOf(row.redactedBy),
    at: row.redactedAt.toISOString(),
    counts: fromJson(row.counts),
  }))
}

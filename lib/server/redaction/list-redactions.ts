import type { Actor } from '../../domain/permissions'
import { fromJson } from '../db/installation'
import { loadNames } from '../names'
import { type RulesetRef, readRuleset, slugOf } from '../scope'
import type { RedactionReport } from './redaction-run'

export interface LoggedRedaction {
  id: string
  by: string
  at: string
  counts: RedactionReport['counts']
}

/** Who redacted, when and how much. Whom it was about is not kept. */
export async function listRedactions(actor: Actor, input: RulesetRef): Promise<LoggedRedaction[]> {
  const { tx, rulesetId } = await readRuleset(actor, slugOf(input), 'read-evidence')
  const nameOf = await loadNames(tx)
  const rows = await tx.redaction.findMany({ where: { rulesetId }, orderBy: { redactedAt: 'desc' }, take: 100 })
  return rows.map((row) => ({
    id: row.id,
    by: nameOf(row.redactedBy),
    at: row.redactedAt.toISOString(),
    counts: fromJson(row.counts),
  }))
}

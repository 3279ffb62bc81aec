import { z } from 'zod'
import { t } from './messages/message'
import { listed } from './text'

export const verificationSchema = z.object({
  checked: z.object({ rulesets: z.int(), entries: z.int(), revisions: z.int(), releases: z.int(), originals: z.int() }),
  heads: z
    .array(z.object({ ruleset: z.string(), sequence: z.int(), head: z.string() }))
    .describe('Keep these elsewhere, to show later that no history was rewritten.'),
  damage: z.array(z.object({ ruleset: z.string(), item: z.string(), problem: z.string() })),
})
export type Verification = z.output<typeof verificationSchema>

export function describeChecked({
  rulesets,
  entries,
  revisions,
  releases,
  originals,
}: Verification['checked']): string {
  const counts = [
    t('count.ledgerEntries', { count: entries }),
    t('count.revisions', { count: revisions }),
    t('count.releases', { count: releases }),
    t('count.originals', { count: originals }),
  ]
  return t('verify.checkedInRulesets', { counts: listed(counts), count: rulesets })
}

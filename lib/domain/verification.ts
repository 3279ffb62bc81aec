import { z } from 'zod'
import { t } from './messages/message'

export const verificationSchema = z.object({
  checked: z.object({ rulesets: z.int(), entries: z.int(), revisions: z.int(), releases: z.int(), originals: z.int() }),
  heads: z
    .array(z.object({ ruleset: z.string(), sequence: z.int(), head: z.string() }))
    .describe('Keep these elsewhere, to show later that no history was rewritten.'),
  damage: z.array(z.object({ ruleset: z.string(), item: z.string(), problem: z.string() })),
})
export type Verification = z.output<typeof verificationSchema>

export function describeChecked(checked: Verification['checked']): string {
  return t('verify.checked', checked)
}

import { z } from 'zod'
import { wholeNumber } from '../input'
import { t } from '../messages/message'

export const policySchema = z.strictObject({
  quorum: wholeNumber('label.quorum', 1, 100),
  waitingHours: wholeNumber('label.waitingPeriod', 0, 24 * 90),
  authorsMayVote: z.boolean(),
})

export type Policy = z.output<typeof policySchema>

export const DEFAULT_POLICY: Policy = { quorum: 2, waitingHours: 0, authorsMayVote: false }

export function describePolicy({ quorum, waitingHours, authorsMayVote }: Policy): string {
  return t('ruleset.policy', { quorum, waitingHours, authorsMayVote })
}

import { z } from 'zod'
import { wholeNumber } from '../input'
import { counted } from '../text'

export const policySchema = z.strictObject({
  quorum: wholeNumber('The quorum', 1, 100),
  waitingHours: wholeNumber('The waiting period', 0, 24 * 90),
  authorsMayVote: z.boolean(),
})

export type Policy = z.output<typeof policySchema>

export const DEFAULT_POLICY: Policy = { quorum: 2, waitingHours: 0, authorsMayVote: false }

export function describePolicy({ quorum, waitingHours, authorsMayVote }: Policy): string {
  const waiting = waitingHours > 0 ? `a waiting period of ${counted(waitingHours, 'hour')}` : 'no waiting period'
  return `quorum ${quorum}, ${waiting}, authors ${authorsMayVote ? 'may' : 'do not'} vote`
}

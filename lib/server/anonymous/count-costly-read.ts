import { msg } from '../../domain/messages/message'
import { countAttempt } from '../members/throttle'
import { unlessAway } from '../published/current'

/** Counts a read against the limit of a network address. During a database outage it lets every read through. */
export async function countCostlyRead(client: string): Promise<void> {
  const limit = { key: `costly read from ${client}`, attempts: 600 }
  await unlessAway(() => countAttempt([limit], msg('ask.tooManyExports')))
}

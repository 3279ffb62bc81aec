import { LRUCache } from 'lru-cache'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { countAttempt } from '../members/throttle'
import { inPassing } from '../published/in-passing'

/** The addresses that were last found over their limit. A count can come too late for the read that caused it. */
const refused = new LRUCache<string, Refusal>({ max: 10_000, ttl: 60_000 })

/** Counts a read against the limit of a network address. During a database outage it lets every read through. */
export async function countCostlyRead(client: string): Promise<void> {
  const count = (): Promise<void> =>
    countAttempt([{ key: `costly read from ${client}`, attempts: 600 }], msg('ask.tooManyExports')).catch((error) => {
      if (!(error instanceof Refusal) || error.code !== 'throttled') throw error
      refused.set(client, error)
    })
  if (!refused.has(client)) await inPassing(count)
  const refusal = refused.get(client)
  if (refusal) throw refusal
}

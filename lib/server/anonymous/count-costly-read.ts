import { t } from '../../domain/messages/message'
import { countAttempt } from '../members/throttle'
import { unlessAway } from '../published/current'

/** `client` is the network address. With the database away nothing can be counted, and what is in memory is still served. */
export async function countCostlyRead(client: string): Promise<void> {
  await unlessAway(() => countAttempt([{ key: `costly read from ${client}`, attempts: 600 }], t('ask.tooManyExports')))
}

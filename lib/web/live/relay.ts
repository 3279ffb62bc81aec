import { Redis as RedisExtension } from '@hocuspocus/extension-redis'
import type { afterLoadDocumentPayload } from '@hocuspocus/server'
import { Redis } from 'ioredis'
import { mergeUpdate } from '../../domain/live/displaced'
import { updateIn } from '../../domain/live/message'
import { logEvent, logFailure } from '../../server/logging'

/**
 * Passes typing and carets between processes at once. Redis holds nothing that matters: while it is away, editors on
 * different processes still see each other's words through the database.
 */
export class LiveRelay extends RedisExtension {
  constructor(url: string) {
    super({ createClient: () => connect(url), prefix: 'lawspeaker', disconnectDelay: 0 })
    // What cannot be sent now is of no use later, and Hocuspocus would let a failure end the process.
    const publish = this.pub.publish.bind(this.pub)
    this.pub.publish = async (channel: string | Buffer, message: string | Buffer) =>
      this.pub.status === 'ready' ? publish(channel, message).catch(() => 0) : 0
    this.sub.prependListener('messageBuffer', (_: Buffer, data: Buffer) => this.merge(data))
  }

  /** Applies another process's update before Hocuspocus does, so that the words it displaces are kept. */
  private merge(data: Buffer): void {
    // A message starts with its sender's name, and that with its length.
    const start = (data[0] ?? 0) + 1
    if (data.toString('utf8', 1, start) === this.configuration.identifier) return
    const found = updateIn(data.subarray(start))
    const document = found && this.instance.documents.get(found.name)
    if (document) mergeUpdate(document, found.update, this.redisTransactionOrigin)
  }

  /** A draft opens without waiting for Redis. */
  override async afterLoadDocument(payload: afterLoadDocumentPayload): Promise<void> {
    super.afterLoadDocument(payload).catch((error: unknown) => logFailure('redis.failure', error))
  }

  /** The database merges under its own lock, so no process may skip its turn for Redis's. */
  override async onStoreDocument(): Promise<void> {}

  close(): void {
    for (const client of [this.pub, this.sub]) client.disconnect()
  }
}

function connect(url: string): Redis {
  let isAway = false
  return new Redis(url, { maxRetriesPerRequest: null })
    .on('error', (error) => {
      if (!isAway) logFailure('redis.unavailable', error)
      isAway = true
    })
    .on('ready', () => {
      if (isAway) logEvent('info', 'redis.available')
      isAway = false
    })
}

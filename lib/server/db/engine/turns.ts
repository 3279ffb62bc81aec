import type { Socket } from 'node:net'
import type { PGlite } from '@electric-sql/pglite'
import { DISK_FULL, outageIn } from '../../failure'
import { discarded } from '../../garbage'
import { logFailure } from '../../logging'
import { fatalError, ROLLBACK } from './protocol'

interface Request {
  client: Socket
  bytes: Buffer
}

/**
 * Lets many clients take turns on an engine that has one session. A request runs whole, and a client that begins a
 * transaction keeps the engine until that ends, so nobody sees another's rows or uncommitted writes.
 */
export class Turns {
  private queue: Request[] = []
  private inTransaction: Socket | null = null
  private running: Promise<void> = Promise.resolve()

  /** `engine` gives one that is running, and may have to start it again. */
  constructor(private readonly engine: () => Promise<PGlite>) {}

  request(client: Socket, bytes: Buffer): void {
    this.queue.push({ client, bytes })
    this.running = this.running.then(() => this.runQueue())
  }

  /** Drops a client's requests, and rolls its transaction back. */
  leave(client: Socket): void {
    this.running = this.running.then(async () => {
      this.queue = this.queue.filter((request) => request.client !== client)
      if (this.inTransaction === client) await this.run({ client, bytes: ROLLBACK })
      await this.runQueue()
    })
  }

  whenIdle(): Promise<void> {
    return this.running
  }

  private async runQueue(): Promise<void> {
    for (;;) {
      const next = this.queue.findIndex(({ client }) => client === (this.inTransaction ?? client))
      if (next < 0) return
      await this.run(this.queue.splice(next, 1)[0] as Request)
    }
  }

  private async run({ client, bytes }: Request): Promise<void> {
    try {
      const engine = await this.engine()
      // The answer is held back until the engine has returned, since it can fail after it has said "done".
      const answer: Buffer[] = []
      await engine.execProtocolRawStream(bytes, { syncToFs: false, onRawData: (raw) => answer.push(Buffer.from(raw)) })
      this.inTransaction = engine.isInTransaction() ? client : null
      if (client.writable) for (const part of answer) client.write(part)
      discarded(answer.reduce((sum, part) => sum + part.length, bytes.length))
    } catch (error) {
      logFailure('database.failed', error)
      this.inTransaction = null
      // Its transaction is gone, so its next statements must not run by themselves.
      this.queue = this.queue.filter((request) => request.client !== client)
      const isFull = outageIn(error)?.detail.code === DISK_FULL.code
      client.removeAllListeners('data').end(fatalError(isFull ? '53100' : '57P03', (error as Error).message))
    }
  }
}

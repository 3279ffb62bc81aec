import { once } from 'node:events'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import type { PGlite } from '@electric-sql/pglite'
import { newSecret, sha256 } from '../../digest'
import { ASK_FOR_PASSWORD, endsRequest, MessageReader, passwordMessage, WELCOME } from './protocol'
import { Turns } from './turns'

/** Far more than a greeting takes. A stranger cannot make the server hold more. */
const MAX_GREETING_BYTES = 4096

export interface EngineServer {
  /** With a password that is new for each start, and is never written down. */
  url: string
  close(): Promise<void>
}

/**
 * Serves the embedded engine on a loopback port, as a PostgreSQL server would. One driver then fits both databases,
 * and a job's process can connect too.
 */
export async function serveEngine(engine: () => Promise<PGlite>): Promise<EngineServer> {
  const password = newSecret()
  const turns = new Turns(engine)
  const clients = new Set<Socket>()
  const server = createServer({ noDelay: true }, (client) => {
    clients.add(client)
    client.on('error', () => client.destroy())
    client.on('close', () => {
      clients.delete(client)
      turns.leave(client)
    })
    converse(client, password, turns)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `postgresql://postgres:${password}@127.0.0.1:${(server.address() as AddressInfo).port}/postgres?sslmode=disable`,
    async close() {
      server.close()
      await Promise.all([...clients].map((client) => once(client.destroy(), 'close')))
      await turns.whenIdle()
    },
  }
}

function converse(client: Socket, password: string, turns: Turns): void {
  const reader = new MessageReader()
  let expected: 'greeting' | 'password' | 'request' = 'greeting'
  let request: Buffer[] = []
  client.on('data', (chunk) => {
    for (const message of reader.read(chunk)) {
      if (expected === 'greeting') {
        client.write(ASK_FOR_PASSWORD)
        expected = 'password'
      } else if (expected === 'password') {
        // Comparing hashes tells a guesser nothing by its timing.
        if (sha256(message) !== sha256(passwordMessage(password))) return void client.destroy()
        client.write(WELCOME)
        expected = 'request'
      } else {
        request.push(message)
        if (!endsRequest(message)) continue
        turns.request(client, Buffer.concat(request))
        request = []
      }
    }
    if (expected !== 'request' && reader.waiting > MAX_GREETING_BYTES) client.destroy()
  })
}

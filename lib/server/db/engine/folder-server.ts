import { setTimeout as sleep } from 'node:timers/promises'
import { logEvent } from '../../logging'
import { Engine } from './engine'
import { type EngineServer, serveEngine } from './server'

/** The pause before a database that would not start is tried again, so that a full disk causes no busy loop. */
const RETRY_MS = 2000

/** Opens the database in a folder, and serves it. If PostgreSQL gives up, the next request starts it again. */
export async function serveFolder(path: string, template?: string): Promise<EngineServer> {
  let engine = await Engine.open(path, template)
  let restart: Promise<void> | undefined

  const reopen = async (): Promise<void> => {
    await engine.close()
    try {
      engine = await Engine.open(path)
      logEvent('warn', 'database.restarted')
      restart = undefined
    } catch (error) {
      void sleep(RETRY_MS, undefined, { ref: false }).then(() => {
        restart = undefined
      })
      throw error
    }
  }
  const server = await serveEngine(async () => {
    if (engine.hasFailed) restart ??= reopen()
    await restart
    return engine
  })
  return { url: server.url, close: () => server.close().then(() => engine.close()) }
}

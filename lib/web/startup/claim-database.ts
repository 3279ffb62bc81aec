import { setTimeout as sleep } from 'node:timers/promises'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import type { OpenDatabase } from '../../server/db/join'
import { openEmbedded, openPostgres } from '../../server/startup/open-database'
import type { Environment } from './environment'
import { readServerFile, removeServerFile, type ServerFile } from './server-file'

const TIMEOUT_MS = 120_000

export type Claim = { database: OpenDatabase } | { server: ServerFile }

/** Opens the database, or finds the server that holds it. A command that holds it is waited for. */
export async function claimDatabase({ databaseUrl, dataFolder }: Environment, root: string): Promise<Claim> {
  if (databaseUrl) return { database: await openPostgres(databaseUrl, root) }

  const deadline = Date.now() + TIMEOUT_MS
  for (let attempt = 0; Date.now() < deadline; attempt++) {
    // Whatever a killed server left behind goes as soon as the lock is won.
    const database = await openEmbedded(dataFolder, root, () => removeServerFile(dataFolder))
    if (database) return { database }
    // Not on the first attempt, which may have met a process that had not yet removed a stale file.
    const server = attempt > 0 && (await readServerFile(dataFolder))
    if (server) return { server }
    if (attempt === 10) console.error(`Waiting for another Lawspeaker process to finish with ${dataFolder}…`)
    await sleep(100 + Math.random() * 200)
  }
  throw new Refusal('conflict', msg('startup.folderInUse', { dataFolder }))
}

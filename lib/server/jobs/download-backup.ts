import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { open, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PassThrough, Readable, Writable } from 'node:stream'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { stampOf } from '../backup/kept-backups'
import { db, installation } from '../db/installation'
import { DISK_FULL, explain, outageIn } from '../failure'
import { requireAdmin } from '../scope'
import { runJob } from './run-job'

interface Body {
  stream: Readable
  size?: number
}

/** A new backup, as a download. */
export async function downloadBackup(actor: Actor): Promise<Response> {
  await requireAdmin(actor)
  // An empty backup could be saved over a good one.
  if ((await db().ruleset.count()) + (await db().person.count()) === 0)
    throw new Refusal('not-found', msg('backup.installationEmptySo'))
  const { stream, size } = await throughFile(actor).catch((error) => {
    if (outageIn(error)?.detail.code !== DISK_FULL.code) throw error
    return directly(actor)
  })
  const headers = {
    'content-type': 'application/gzip',
    ...(size && { 'content-length': String(size) }),
    'content-disposition': `attachment; filename="lawspeaker-${stampOf(new Date())}.tar.gz"`,
    'cache-control': 'no-store',
  }
  return new Response(Readable.toWeb(stream) as ReadableStream, { headers })
}

/** With a temporary file between them, a slow line does not hold the database. */
async function throughFile(actor: Actor): Promise<Body> {
  const path = join(tmpdir(), `lawspeaker-backup-${randomUUID()}`)
  const file = await open(path, 'wx+', 0o600)
  try {
    // An open file works without its name, and the system frees it however this process ends.
    await rm(path)
    const output = new Writable({
      write: (chunk, _encoding, done) => file.writeFile(chunk).then(() => done(), done),
    })
    await runJob('backup', actor, {}, output)
    await logDownload(actor)
    return { size: (await file.stat()).size, stream: file.createReadStream({ start: 0 }) }
  } catch (error) {
    await file.close()
    throw error
  }
}

/** For a full disk. A failure after the first bytes breaks the download off, so it never looks whole. */
async function directly(actor: Actor): Promise<Body> {
  const stream = new PassThrough()
  runJob('backup', actor, {}, stream).then(
    () => logDownload(actor).then(() => stream.end()),
    (error) => stream.destroy(error),
  )
  await once(stream, 'readable')
  return { stream }
}

/** A backup is wanted most when the database can take nothing more, so it does not depend on this. */
async function logDownload(actor: Actor): Promise<void> {
  try {
    await installation().embedded?.requireRoom()
    await log({ tx: db(), actor }, 'backup.download')
  } catch (error) {
    explain(error)
  }
}

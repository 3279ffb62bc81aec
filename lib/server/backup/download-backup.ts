import { mkdtemp, open, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { db, installation } from '../db/installation'
import { explain } from '../failure'
import { requireAdmin } from '../scope'
import { stampOf } from './kept-backups'
import { writeBackup } from './write-backup'

/** A new backup, as a download. It goes through a file, so that a slow line does not hold the database. */
export async function downloadBackup(actor: Actor): Promise<Response> {
  await requireAdmin(actor)
  // An empty backup could be saved over a good one.
  if ((await db().ruleset.count()) + (await db().person.count()) === 0)
    throw new Refusal('not-found', msg('backup.installationEmptySo'))
  const scratch = await mkdtemp(join(tmpdir(), 'lawspeaker-backup-'))
  try {
    await writeBackup(installation(), join(scratch, 'backup'))
    // A backup is wanted most when the database can take nothing more.
    await log({ tx: db(), actor }, 'backup.download').catch(explain)
    const file = await open(join(scratch, 'backup'))
    const headers = {
      'content-type': 'application/gzip',
      'content-length': String((await file.stat()).size),
      'content-disposition': `attachment; filename="lawspeaker-${stampOf(new Date())}.tar.gz"`,
      'cache-control': 'no-store',
    }
    return new Response(Readable.toWeb(file.createReadStream()) as ReadableStream, { headers })
  } finally {
    // An open file can still be read once its name is gone.
    await rm(scratch, { recursive: true, force: true })
  }
}

import { createWriteStream, existsSync } from 'node:fs'
import { readdir, rename, rm, stat, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { ReadableStream } from 'node:stream/web'
import { Command } from 'commander'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { describeChecked, type Verification } from '../../domain/verification'
import { readEnvironment } from '../../web/startup/environment'
import { type CommonOptions, callApi, requireInstallation, withCommonOptions, withResponse } from '../connect'
import { whileReading, whileWriting } from '../files'
import { ROOT } from '../root'

interface Options extends CommonOptions {
  replace?: boolean
}

export const backupCommand = withCommonOptions(
  new Command('backup')
    .description('write the whole installation to one file, whether or not the server is running')
    .argument('<file>', 'such as club.tar.gz')
    .option('--replace', 'write over a file of that name'),
).action(async (file: string, options: Options) => {
  if (existsSync(file) && (await stat(file)).isDirectory())
    throw new Refusal('invalid', msg('cli.folderGiveFiles', { file, example: join(file, 'club.tar.gz') }))
  if (!existsSync(dirname(file))) throw new Refusal('not-found', msg('cli.noFolderCreate', { folder: dirname(file) }))
  if (existsSync(file) && !options.replace) throw new Refusal('conflict', msg('cli.existsAlreadyChoose', { file }))
  const source = requireInstallation(options)
  // Under another name at first, so that a file of this name is always a whole backup.
  const scratch = `${file}.${process.pid}.unfinished`
  await removeUnfinished(file)
  try {
    // Before the audit log says that a backup was taken.
    await whileWriting(file, () => writeFile(scratch, '', { mode: 0o600 }))
    await withResponse(options, '/backup', undefined, ({ body }) =>
      whileWriting(file, async () => {
        const output = createWriteStream(scratch, { mode: 0o600, flush: true })
        await pipeline(Readable.fromWeb(body as ReadableStream), output)
        await rename(scratch, file)
      }),
    )
  } finally {
    await rm(scratch, { force: true }).catch(() => {})
  }
  const { size } = await stat(file)
  if (options.json) console.log(JSON.stringify({ file, size }))
  else
    console.error(
      `Wrote ${file} (${size.toLocaleString('en')} bytes) from ${source}. It holds evidence and password hashes: keep it private.`,
    )
})

/** Removes what a killed command left of a backup with this name. */
async function removeUnfinished(file: string): Promise<void> {
  for (const name of await readdir(dirname(file)).catch(() => [])) {
    const [, stem, pid] = /^(.*)\.(\d+)\.unfinished$/.exec(name) ?? []
    if (stem === basename(file) && !isRunning(Number(pid))) await rm(join(dirname(file), name), { force: true })
  }
}

function isRunning(pid: number): boolean {
  try {
    // The signal 0 only asks.
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}

export const restoreCommand = new Command('restore')
  .description('rebuild the installation from a backup, in the data folder or in DATABASE_URL, and verify it')
  .argument('<file>', 'a file that “backup” wrote, or the folder that it was unpacked to')
  .option('--replace', 'put the data that is there aside, instead of refusing')
  .option('--json', 'print one JSON value, and nothing else, on standard output')
  .action(async (file: string, options: Options) => {
    await whileReading(file, () => stat(file))
    const { restoreInto } = await import('../../web/startup/restore')
    const { madeAt, replaced } = await restoreInto(readEnvironment(), ROOT, file, options.replace ?? false)
    console.error(`Restored the backup of ${madeAt.slice(0, 16).replace('T', ' ')} UTC. Members have to sign in again.`)
    if (replaced) console.error(`The data that was there is kept in ${replaced}. Delete it once you are sure.`)
    await reportVerification(options, { madeAt, replaced })
  })

export const verifyCommand = withCommonOptions(
  new Command('verify').description(
    'check every ledger, release and original against its hash, and name what is damaged',
  ),
).action((options: Options) => reportVerification(options))

async function reportVerification(options: Options, more: object = {}): Promise<void> {
  const verification: Verification = JSON.parse(await callApi(options, '/verification'))
  const { checked, heads, damage } = verification
  const verdict = heads.length > 0 ? ' Nothing is damaged.' : ' Is this the right installation?'
  const lines = [
    ...heads.map(({ ruleset, sequence, head }) => `${ruleset} ends at entry ${sequence}, with the hash ${head}`),
    ...damage.map(({ ruleset, item, problem }) => `DAMAGED in ${ruleset}: ${item}. ${problem}`),
    describeChecked(checked) + (damage.length > 0 ? '' : verdict),
  ]
  console.log(options.json ? JSON.stringify({ ...more, ...verification }) : lines.join('\n'))
  if (damage.length > 0) throw new Refusal('conflict', msg('cli.foundDamagePlaces', { count: damage.length }))
}

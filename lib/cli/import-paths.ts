import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { type Zippable, zipSync } from 'fflate'
import { MAX_IMPORT_BYTES, TOO_LARGE } from '../domain/imports/limits'
import { msg, say } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import { HOUSEKEEPING, selectFiles } from '../formats/repository'
import { whileReading } from './files'

/** How many of the files that are left out are named. */
const MAX_LISTED = 15

/**
 * Reads these paths, where "-" is standard input. A folder gives one zip. Unless it is a folder of mail, that zip's name
 * ends in "/", which tells the server to take each file in it as if it had been given on its own.
 */
export async function readPaths(paths: string[], kind?: string): Promise<File[]> {
  const files: File[] = []
  let total = 0
  const read = async (path: string): Promise<Uint8Array<ArrayBuffer>> => {
    total += path === '-' ? 0 : (await whileReading(path, () => stat(path))).size
    if (total > MAX_IMPORT_BYTES) throw new Refusal('too-large', msg('cli.cannotImport', { path, cause: TOO_LARGE }))
    return new Uint8Array(await whileReading(path, () => (path === '-' ? buffer(process.stdin) : readFile(path))))
  }

  for (const path of paths) {
    if (path === '-' || !(await whileReading(path, () => stat(path))).isDirectory()) {
      files.push(new File([await read(path)], path === '-' ? 'standard input' : basename(path)))
      continue
    }
    const mail = await mailIn(path, kind)
    const members: Zippable = {}
    for (const name of mail.length > 0 ? mail : await filesIn(path, kind)) members[name] = await read(join(path, name))
    const name = basename(resolve(path)) + (mail.length > 0 ? '' : '/')
    files.push(new File([new Uint8Array(zipSync(members, { level: 0 }))], name))
  }
  return files
}

/** The paths of the files below a folder, parted by "/". A link to a folder is not followed. */
export async function pathsBelow(folder: string, isLeftOut: (name: string) => boolean): Promise<string[]> {
  const lists: string[][] = []
  for (const entry of await whileReading(folder, () => readdir(folder, { withFileTypes: true }))) {
    if (isLeftOut(entry.name)) continue
    const inner = entry.isDirectory() ? await pathsBelow(join(folder, entry.name), isLeftOut) : null
    lists.push(inner?.map((path) => `${entry.name}/${path}`) ?? [entry.name])
  }
  return lists.flat()
}

/** Every file below a Maildir, or below any folder where the kind is given as mail. The server reports what is no mail. */
async function mailIn(folder: string, kind: string | undefined): Promise<string[]> {
  const children = await whileReading(folder, () => readdir(folder))
  const hasMaildirNames = children.includes('cur') || children.includes('new')
  if (kind ? kind !== 'mail' : !hasMaildirNames) return []
  // A message in tmp is still being delivered.
  const paths = await pathsBelow(folder, (name) => hasMaildirNames && name === 'tmp')
  const isMaildir = paths.some(
    (path) => /(^|\/)(cur|new)\/[^/]+$/.test(path) && selectFiles([path], true).taken.length === 0,
  )
  return kind || isMaildir ? paths : []
}

async function filesIn(folder: string, kind: string | undefined): Promise<string[]> {
  const paths = await pathsBelow(folder, (name) => HOUSEKEEPING.test(name))
  const { taken, leftOut } = selectFiles(paths, kind === 'note' || kind === 'minutes' || kind === 'terms')
  if (taken.length === 0) throw new Refusal('invalid', msg('cli.cannotImportFolder', { folder }))
  for (const { path, reason } of leftOut.slice(0, MAX_LISTED))
    console.error(`Left out ${join(folder, path)}. ${say(reason)}.`)
  if (leftOut.length > MAX_LISTED) console.error(`Left out ${leftOut.length - MAX_LISTED} more files.`)
  return taken
}

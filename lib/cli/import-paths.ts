import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, join, relative, resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { type Zippable, zipSync } from 'fflate'
import { MAX_IMPORT_BYTES, TOO_LARGE } from '../domain/imports/limits'
import { msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import { withFile } from './files'

/** What is taken from a folder. Word's lock files start with "~". */
const IN_FOLDER =
  /^(?![.~]|(readme|licen[cs]e)\b).*\.(txt|md|markdown|html?|docx|pdf|csv|tsv|xlsx|jsonl?|ndjson|ya?ml|mbox|mbx|emlx?|txt\.gz|mbox\.gz|catz?|gstz?)$/i
const PHOTO = /^[^.].*\.(jpe?g|png|webp|gif|tiff?)$/i

/** The files at these paths. A folder gives those directly in it, a folder of mail one zip, and "-" standard input. */
export async function readPaths(paths: string[], kind?: string): Promise<File[]> {
  const files: File[] = []
  let total = 0
  const read = async (path: string): Promise<Uint8Array<ArrayBuffer>> => {
    total += path === '-' ? 0 : (await withFile(`read ${path}`, () => stat(path))).size
    if (total > MAX_IMPORT_BYTES) throw new Refusal('too-large', msg('cli.cannotImport', { path, tooLarge: TOO_LARGE }))
    return new Uint8Array(await withFile(`read ${path}`, () => (path === '-' ? buffer(process.stdin) : readFile(path))))
  }

  for (const path of paths) {
    const isFolder = path !== '-' && (await withFile(`read ${path}`, () => stat(path))).isDirectory()
    const mail = isFolder ? await mailIn(path, kind) : []
    const members: Zippable = {}
    for (const name of mail) members[name] = await read(join(path, name))
    if (mail.length > 0) files.push(new File([new Uint8Array(zipSync(members, { level: 0 }))], basename(resolve(path))))
    for (const own of mail.length > 0 ? [] : isFolder ? await filesIn(path, kind) : [path]) {
      files.push(new File([await read(own)], own === '-' ? 'standard input' : basename(own)))
    }
  }
  return files
}

/** The messages of a Maildir, with its subfolders; or, where the kind is given as mail, every file below the folder. */
async function mailIn(folder: string, kind: string | undefined): Promise<string[]> {
  const isMaildir = (await withFile(`read ${folder}`, () => readdir(folder))).some(
    (name) => name === 'cur' || name === 'new',
  )
  if (kind !== 'mail' && (kind || !isMaildir)) return []
  const entries = await withFile(`read ${folder}`, () => readdir(folder, { recursive: true, withFileTypes: true }))
  const names = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
  // A message in tmp is still being delivered.
  return isMaildir ? names.filter((name) => /(^|[\\/])(cur|new)[\\/][^\\/]+$/.test(name)) : names
}

async function filesIn(folder: string, kind: string | undefined): Promise<string[]> {
  const names = (await withFile(`read ${folder}`, () => readdir(folder))).sort()
  const taken = names.filter(
    (name) => IN_FOLDER.test(name) || ((kind === 'note' || kind === 'minutes') && PHOTO.test(name)),
  )
  if (taken.length === 0) throw new Refusal('invalid', msg('cli.cannotImportFolder', { folder }))
  for (const name of names) if (!taken.includes(name)) console.error(`Left out ${join(folder, name)}.`)
  return taken.map((name) => join(folder, name))
}

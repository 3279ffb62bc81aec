import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, join, relative, resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { type Zippable, zipSync } from 'fflate'
import { MAX_IMPORT_BYTES, TOO_LARGE } from '../domain/imports/limits'
import { msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import { whileReading } from './files'

const DOCUMENT = 'txt|md|markdown|html?|docx|pdf'
const DATA = 'csv|tsv|xlsx|jsonl?|ndjson|ya?ml'
const MAIL = String.raw`mbox|mbx|emlx?|txt\.gz|mbox\.gz`
const CATALOGUE = 'catz?|gstz?'
/** The start of a name that is left out: ".hidden", Word's lock file "~$faq.docx", "README" or "LICENSE". */
const IGNORED = String.raw`[.~]|(readme|licen[cs]e)\b`
const IMPORTABLE = new RegExp(String.raw`^(?!${IGNORED}).*\.(${DOCUMENT}|${DATA}|${MAIL}|${CATALOGUE})$`, 'i')
const PHOTO = /^[^.].*\.(jpe?g|png|webp|gif|tiff?)$/i

/** Reads these paths. A folder gives the files directly in it, a folder of mail one zip, and "-" standard input. */
export async function readPaths(paths: string[], kind?: string): Promise<File[]> {
  const files: File[] = []
  let total = 0
  const read = async (path: string): Promise<Uint8Array<ArrayBuffer>> => {
    total += path === '-' ? 0 : (await whileReading(path, () => stat(path))).size
    if (total > MAX_IMPORT_BYTES) throw new Refusal('too-large', msg('cli.cannotImport', { path, cause: TOO_LARGE }))
    return new Uint8Array(await whileReading(path, () => (path === '-' ? buffer(process.stdin) : readFile(path))))
  }

  for (const path of paths) {
    const isFolder = path !== '-' && (await whileReading(path, () => stat(path))).isDirectory()
    const mail = isFolder ? await mailIn(path, kind) : []
    if (mail.length > 0) {
      const members: Zippable = {}
      for (const name of mail) members[name] = await read(join(path, name))
      files.push(new File([new Uint8Array(zipSync(members, { level: 0 }))], basename(resolve(path))))
      continue
    }
    for (const file of isFolder ? await filesIn(path, kind) : [path])
      files.push(new File([await read(file)], file === '-' ? 'standard input' : basename(file)))
  }
  return files
}

/** The messages of a Maildir, with its subfolders; or, where the kind is given as mail, every file below the folder. */
async function mailIn(folder: string, kind: string | undefined): Promise<string[]> {
  const children = await whileReading(folder, () => readdir(folder))
  const isMaildir = children.includes('cur') || children.includes('new')
  const isMail = kind ? kind === 'mail' : isMaildir
  if (!isMail) return []
  const entries = await whileReading(folder, () => readdir(folder, { recursive: true, withFileTypes: true }))
  const names = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
  // A message in tmp is still being delivered.
  return isMaildir ? names.filter((name) => /(^|[\\/])(cur|new)[\\/][^\\/]+$/.test(name)) : names
}

async function filesIn(folder: string, kind: string | undefined): Promise<string[]> {
  const names = (await whileReading(folder, () => readdir(folder))).sort()
  const taken = names.filter(
    (name) => IMPORTABLE.test(name) || ((kind === 'note' || kind === 'minutes') && PHOTO.test(name)),
  )
  if (taken.length === 0) throw new Refusal('invalid', msg('cli.cannotImportFolder', { folder }))
  for (const name of names) if (!taken.includes(name)) console.error(`Left out ${join(folder, name)}.`)
  return taken.map((name) => join(folder, name))
}

import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { MAX_IMPORT_BYTES, TOO_LARGE } from '../domain/imports/limits'
import { Refusal } from '../domain/refusal'
import { withFile } from './files'

/** What is taken from a folder. Word's lock files start with "~". */
const IN_FOLDER =
  /^(?![.~]|(readme|licen[cs]e)\b).*\.(txt|md|markdown|html?|docx|pdf|csv|tsv|xlsx|jsonl?|ndjson|ya?ml)$/i

/** The files at these paths. A folder gives those directly in it, and "-" standard input. */
export async function readPaths(paths: string[]): Promise<File[]> {
  const files: File[] = []
  let total = 0
  for (const path of (await Promise.all(paths.map(expand))).flat()) {
    const isInput = path === '-'
    total += isInput ? 0 : (await withFile(`read ${path}`, () => stat(path))).size
    if (total > MAX_IMPORT_BYTES) throw new Refusal('too-large', `Cannot import ${path}. ${TOO_LARGE}`)
    const bytes = await withFile(`read ${path}`, () => (isInput ? buffer(process.stdin) : readFile(path)))
    files.push(new File([new Uint8Array(bytes)], isInput ? 'standard input' : basename(path)))
  }
  return files
}

async function expand(path: string): Promise<string[]> {
  if (path === '-' || !(await withFile(`read ${path}`, () => stat(path))).isDirectory()) return [path]
  const names = (await withFile(`read ${path}`, () => readdir(path))).sort()
  const taken = names.filter((name) => IN_FOLDER.test(name))
  if (taken.length === 0)
    throw new Refusal('invalid', `Cannot import ${path}: it is a folder with no document, table or data file in it.`)
  for (const name of names) if (!taken.includes(name)) console.error(`Left out ${join(path, name)}.`)
  return taken.map((name) => join(path, name))
}

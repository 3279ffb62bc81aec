import { createReadStream, existsSync } from 'node:fs'
import { readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { type Member, readArchive } from '../../formats/backup/archive'
import { fileName, MANIFEST, SUMMARY, tableOfPart } from '../../formats/backup/layout'
import { isGzip } from '../../formats/signatures'
import type { Table } from '../db/tables'

/** A backup's members in their order: from its file, or from the tar file or folder that a browser unpacked it to. */
export async function* readMembers(path: string, tables: Table[] = []): AsyncGenerator<Member> {
  if ((await stat(path)).isDirectory()) yield* fromFolder(path, tables)
  else {
    const start = await buffer(createReadStream(path, { end: 1 }))
    yield* readArchive(createReadStream(path), isGzip(start))
  }
}

async function* fromFolder(folder: string, tables: Table[]): AsyncGenerator<Member> {
  const read = async (name: string): Promise<Member> => ({ name, bytes: await readFile(join(folder, name)) })
  if (!existsSync(join(folder, MANIFEST))) return
  yield await read(MANIFEST)
  for (const { name, columns } of tables) {
    const parts = existsSync(join(folder, 'tables', name)) ? await readdir(join(folder, 'tables', name)) : []
    const paths = parts.map((part) => `tables/${name}/${part}`).filter(tableOfPart)
    for (const path of paths.sort()) {
      const part = await read(path)
      for (const column of columns.filter(({ isBytes }) => isBytes)) {
        const lines = String(part.bytes).trimEnd().split('\n')
        const digests = lines.map((line) => String(JSON.parse(line)[column.name]))
        for (const digest of new Set(digests)) if (/^[\da-f]{64}$/.test(digest)) yield await read(fileName(digest))
      }
      yield part
    }
  }
  yield await read(SUMMARY)
}

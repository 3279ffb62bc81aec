import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { installation } from '../db/installation'

export function builtPath(...parts: string[]): string {
  return join(installation().root, 'dist', ...parts)
}

/** What the build made for browsers, by file name. */
export async function readAssets(): Promise<Map<string, Buffer>> {
  const names = await readdir(builtPath('assets'))
  return new Map(
    await Promise.all(names.map(async (name) => [name, await readFile(builtPath('assets', name))] as const)),
  )
}

/** Names the build of the reader, which is the only one that can read this server's copies. */
export async function readerBuild(): Promise<string> {
  return readFile(builtPath('reader-build'), 'utf8')
}

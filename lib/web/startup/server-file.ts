import { readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

/** How local commands reach the server that holds the embedded database. True only while the folder is locked. */
export interface ServerFile {
  url: string
  token: string
}

const NAME = 'server.json'

export async function writeServerFile(folder: string, content: ServerFile): Promise<void> {
  const path = join(folder, NAME)
  await writeFile(`${path}.new`, JSON.stringify(content), { mode: 0o600 })
  await rename(`${path}.new`, path)
}

export async function readServerFile(folder: string): Promise<ServerFile | null> {
  try {
    return JSON.parse(await readFile(join(folder, NAME), 'utf8'))
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null
    throw error
  }
}

export function removeServerFile(folder: string): Promise<void> {
  return rm(join(folder, NAME), { force: true })
}

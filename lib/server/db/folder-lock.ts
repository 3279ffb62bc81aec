import { createHash, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdir, mkdtemp, readdir, realpath, rename, rm, symlink } from 'node:fs/promises'
import { connect, createServer, type Server } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export interface FolderLock {
  release(): Promise<void>
}

/** A socket's path is limited to about 100 bytes. */
const MAX_FOLDER_PATH = 70

/**
 * Takes the data folder for this process, or gives null if another holds it or is taking it just now.
 *
 * The lock is a listening socket, which the kernel closes however the process ends, and which works between containers.
 * Each contender first shows its own socket and then looks for others, so two can both give way but never both win.
 */
export async function lockFolder(folder: string): Promise<FolderLock | null> {
  const locks = join(folder, 'locks')
  await mkdir(locks, { recursive: true, mode: 0o700 })
  if (process.platform === 'win32') return lockWithPipe(await realpath(locks))

  const name = randomBytes(6).toString('hex')
  return withShortPath(locks, async (path) => {
    // It takes its public name only once it listens, so it is never mistaken for a dead one.
    const server = await listen(join(path, `.${name}`))
    await rename(join(path, `.${name}`), join(path, name))
    const release = async (): Promise<void> => {
      await rm(join(locks, name), { force: true })
      server.close()
    }

    for (const other of await readdir(path)) {
      if (other === name || other.startsWith('.')) continue
      if (await isListening(join(path, other))) return release().then(() => null)
      await rm(join(path, other), { force: true })
    }
    return { release }
  })
}

/** Windows has no socket files, but only one process can own a named pipe. */
async function lockWithPipe(path: string): Promise<FolderLock | null> {
  try {
    const server = await listen(`\\\\.\\pipe\\lawspeaker-${createHash('sha256').update(path).digest('hex')}`)
    return { release: async () => void server.close() }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return null
    throw error
  }
}

async function withShortPath<Result>(folder: string, work: (path: string) => Promise<Result>): Promise<Result> {
  if (Buffer.byteLength(folder) <= MAX_FOLDER_PATH) return work(folder)
  const scratch = await mkdtemp(join(tmpdir(), 'ls-'))
  try {
    await symlink(await realpath(folder), join(scratch, 'l'))
    return await work(join(scratch, 'l'))
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref()
  await once(server.listen(path), 'listening')
  return server
}

function isListening(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy()
      resolve(true)
    })
    // Any other error leaves it unknown, and then the folder must count as taken.
    socket.on('error', ({ code }: NodeJS.ErrnoException) => resolve(code !== 'ECONNREFUSED' && code !== 'ENOENT'))
  })
}

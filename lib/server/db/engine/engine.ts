import fs from 'node:fs'
import { PGlite } from '@electric-sql/pglite'
import { NodeFS } from '@electric-sql/pglite/nodefs'
import { msg } from '../../../domain/messages/message'
import { Refusal } from '../../../domain/refusal'
import { outageIn } from '../../failure'
import { syncFolder } from '../sync-folder'

/** As much of Emscripten's file system as syncing needs. */
interface Module {
  FS: { isDir(mode: number): boolean }
  NODEFS: { stream_ops: object; tryFSOperation(work: () => void): void; realPath(node: unknown): string }
}

/** All of PostgreSQL's default of 128 MB would be resident from the start. The system caches the files anyway. */
const SMALL_CACHE = ['-c', 'shared_buffers=16MB']

// PGlite starts with -F, which turns syncing off, and its fdatasync does nothing.
const SYNCING = [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), '-c', 'wal_sync_method=fsync']

/** PGlite's files on disk, with an fsync that reaches the disk. */
class SyncedFiles extends NodeFS {
  /** PostgreSQL gives up like this when it cannot write its log. */
  hasAborted = false

  override async init(...given: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...given)
    const onAbort = (): void => {
      this.hasAborted = true
    }
    const preRun = [...(emscriptenOpts.preRun ?? []), (module: unknown) => addFsync(module as Module)]
    return { emscriptenOpts: { ...emscriptenOpts, preRun, onAbort } }
  }
}

function addFsync({ FS, NODEFS }: Module): void {
  const fsync = ({ nfd, node }: { nfd: number; node: { mode: number } }): number => {
    NODEFS.tryFSOperation(() => (FS.isDir(node.mode) ? syncFolder(NODEFS.realPath(node)) : fs.fsyncSync(nfd)))
    return 0
  }
  Object.assign(NODEFS.stream_ops, { fsync })
}

/** PGlite on a folder. It syncs each commit, and runs nothing more once PostgreSQL has given up. */
export class Engine extends PGlite {
  private constructor(
    private readonly files: SyncedFiles,
    private readonly fatalErrors: string[],
    loadDataDir: Blob | undefined,
  ) {
    const onStderr = (line: string): boolean => {
      const cause = /(?:FATAL|PANIC):\s+(.*)/.exec(line)?.[1]
      if (cause) fatalErrors.push(cause)
      return false
    }
    super({ fs: files, startParams: [...SYNCING, ...SMALL_CACHE], loadDataDir, onStderr })
  }

  /** Opens the database in a folder. With `template`, the path of a packed database, it first unpacks that there. */
  static async open(path: string, template?: string): Promise<Engine> {
    const packed = template ? new Blob([fs.readFileSync(template)], { type: 'application/gzip' }) : undefined
    const engine = new Engine(new SyncedFiles(path), [], packed)
    try {
      await engine.waitReady
      return engine
    } catch (error) {
      await engine.abandon()
      throw engine.failure(error)
    }
  }

  get hasFailed(): boolean {
    return this.files.hasAborted
  }

  // PGlite would go on as if nothing had happened, and could call a lost commit done.
  override execProtocolRawSync(message: Uint8Array): ReturnType<PGlite['execProtocolRawSync']> {
    const reply = this.hasFailed ? null : super.execProtocolRawSync(message)
    if (!reply || this.hasFailed) throw this.failure()
    return reply
  }

  /** After a failure it lets go of the files and writes nothing more, as a killed process would. */
  override close(): Promise<void> {
    return this.hasFailed ? this.abandon() : super.close()
  }

  private async abandon(): Promise<void> {
    await this.files.closeFs().catch(() => {})
  }

  private failure(error?: unknown): Refusal {
    const cause = this.fatalErrors.at(-1) ?? (error instanceof Error ? error.message : undefined)
    const detail = msg('storage.embeddedDatabaseStopped', { cause: cause ?? msg('storage.gaveNoCause') })
    return outageIn(new Error(cause)) ?? new Refusal('unavailable', detail)
  }
}

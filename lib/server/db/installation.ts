import { AsyncLocalStorage } from 'node:async_hooks'
import type { Snapshot } from './connection'
import type { Prisma, PrismaClient } from './generated/client'

/** The client, or a transaction on it. Inside a transaction use only that: the embedded database has one connection. */
export type Db = Prisma.TransactionClient

export interface Installation {
  client: PrismaClient
  /** The package's folder, which holds the presets. */
  root: string
  snapshot: Snapshot
  /** Set if the database is in a data folder. */
  embedded?: { folder: string; requireFiles(): void; requireRoom(): Promise<void> }
  /** Set if other processes can write to the database. Gives a function that stops listening. */
  listen?(onChange: () => void): Promise<() => Promise<void>>
  /** Set while a server keeps what is published in memory. */
  onCommit?(): void
}

/** Work that goes in front of the first transaction that its caller commits. */
export interface Opening {
  run: ((tx: Db) => Promise<void>) | null
}

let opened: Installation | undefined

export const openings = new AsyncLocalStorage<Opening>()

export function setInstallation(installation: Installation | undefined): void {
  opened = installation
}

export function installation(): Installation {
  if (!opened) throw new Error('The database is not open. Start Lawspeaker with "lawspeaker serve".')
  return opened
}

export function db(): Db {
  return installation().client
}

export async function transaction<Result>(work: (tx: Db) => Promise<Result>): Promise<Result> {
  const current = installation()
  const opening = openings.getStore()
  current.embedded?.requireFiles()
  await current.embedded?.requireRoom()
  const result = await current.client.$transaction(
    async (tx) => {
      await opening?.run?.(tx)
      return work(tx)
    },
    // Long enough for a large import, and for the writes that queue behind it.
    { maxWait: 300_000, timeout: 300_000 },
  )
  if (opening) opening.run = null
  current.onCommit?.()
  return result
}

/** Casts a value for a Json column. Domain values are plain data, but their interfaces do not tell Prisma so. */
export function asJson(value: object): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue
}

/** Casts the value of a Json column, which only ever receives validated values. */
export function fromJson<Value>(value: Prisma.JsonValue): Value {
  return value as Value
}

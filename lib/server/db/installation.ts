import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks'
import PQueue from 'p-queue'
import { type Address, TRANSACTION_MS } from './client'
import type { Snapshot } from './connection'
import type { Prisma, PrismaClient } from './generated/client'
import { MAX_TRANSACTIONS } from './prisma'

/** The client, or a transaction on it. Inside a transaction use only that: the embedded database has one connection. */
export type Db = Prisma.TransactionClient

/** All that another process needs to use the same database. */
export interface Location {
  address: Address
  schema: string
  /** The package's folder, which holds the presets. */
  root: string
  /** The data folder, if the database is in one. */
  folder?: string
}

export interface Installation extends Location {
  client: PrismaClient
  snapshot: Snapshot
  /** Set if the database is in a data folder. */
  embedded?: { folder: string; requireFiles(): void; requireRoom(): Promise<void> }
  /** Set if other processes can write to the database. Gives a function that stops listening. */
  listen?(onChange: () => void): Promise<() => Promise<void>>
  /** Set while a server keeps what is published in memory. It settles once readers see the commit. */
  onCommit?(): Promise<void>
  /** Set while a server runs jobs. Gives whether one is under way, which can hold the database for long. */
  isBusy?(): boolean
}

/** The hashes by which a write that is sent again is known. See `once`. */
export interface Submission {
  id: string
  request: string | null
}

/** Work that goes into the first transaction that its caller commits. `run` is null from then on. */
export interface Opening {
  /** At its start. */
  run: ((tx: Db) => Promise<void>) | null
  /** Just before its commit. */
  finish?(tx: Db): Promise<void>
  /** What `run` stores, for a job that commits in another process. */
  submission?: Submission
}

let opened: Installation | undefined

const transactionSlots = new PQueue({ concurrency: MAX_TRANSACTIONS })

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

/** Writes that will wait for one lock take at most this many slots, so that they leave some for other writes. */
const SLOTS_FOR_ONE_LOCK = 2
const queuesByLock = new Map<string, PQueue>()

/** Like `transaction`, for work that begins by taking the lock with this name. */
export function transactionFor<Result>(lock: string, work: (tx: Db) => Promise<Result>): Promise<Result> {
  const queue =
    queuesByLock.get(lock) ??
    new PQueue({ concurrency: SLOTS_FOR_ONE_LOCK }).on('idle', () => queuesByLock.delete(lock))
  queuesByLock.set(lock, queue)
  return queue.add(AsyncResource.bind(() => transaction(work)))
}

export async function transaction<Result>(work: (tx: Db) => Promise<Result>): Promise<Result> {
  const current = installation()
  const opening = openings.getStore()
  current.embedded?.requireFiles()
  await current.embedded?.requireRoom()
  const whole = async (tx: Db): Promise<Result> => {
    const pending = opening?.run ? opening : null
    await pending?.run?.(tx)
    const value = await work(tx)
    await pending?.finish?.(tx)
    return value
  }
  const limits = { maxWait: TRANSACTION_MS, timeout: TRANSACTION_MS }
  const result = await transactionSlots.add(AsyncResource.bind(() => current.client.$transaction(whole, limits)))
  if (opening) opening.run = null
  await current.onCommit?.()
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

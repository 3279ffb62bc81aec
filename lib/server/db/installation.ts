import { AsyncLocalStorage } from 'node:async_hooks'
import pLimit from 'p-limit'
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
}

/** Work that goes in front of the first transaction that its caller commits. */
export interface Opening {
  run: ((tx: Db) => Promise<void>) | null
}

let opened: Installation | undefined

const transactionSlots = pLimit(MAX_TRANSACTIONS)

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
  const whole = async (tx: Db): Promise<Result> => {
    await opening?.run?.(tx)
    return work(tx)
  }
  const limits = { maxWait: TRANSACTION_MS, timeout: TRANSACTION_MS }
  const result = await transactionSlots(() => current.client.$transaction(whole, limits))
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

import type { Prisma, PrismaClient } from './db/generated/client'
import { processWide } from './process-wide'

/** The client, or a transaction on it. Inside a transaction use only that: the embedded database has one connection. */
export type Db = Prisma.TransactionClient

export interface Installation {
  client: PrismaClient
  /** The package's folder, which holds the presets. */
  root: string
}

const slot = processWide('installation', (): { current?: Installation } => ({}))

export function setInstallation(installation: Installation | undefined): void {
  slot.current = installation
}

export function installation(): Installation {
  if (!slot.current) throw new Error('The database is not open. Start Lawspeaker with "lawspeaker serve".')
  return slot.current
}

export function db(): Db {
  return installation().client
}

export function transaction<Result>(work: (tx: Db) => Promise<Result>): Promise<Result> {
  // Long enough for a large import, and for the writes that queue behind it.
  return installation().client.$transaction(work, { maxWait: 300_000, timeout: 300_000 })
}

/** For a Json column. Domain values are plain data, but their interfaces do not tell Prisma so. */
export function asJson(value: object): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue
}

/** From a Json column, which only ever receives validated values. */
export function fromJson<Value>(value: Prisma.JsonValue): Value {
  return value as Value
}

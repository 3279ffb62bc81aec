// A destination's row, for the use cases and the deliveries.

import { z } from 'zod'
import type { DestinationSettings } from '@/lib/domain/destinations/settings'
import type { View } from '@/lib/domain/ledger/view'
import type { Message } from '@/lib/domain/messages/message'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import type { ForeignEdit } from '../../domain/destinations/status'
import type { Prisma, Destination as Row } from '../db/generated/client'
import { db, fromJson } from '../db/installation'
import type { Scope } from '../scope'
import { rulesetRef } from '../scope'

/** What stopped a repository's deliveries. */
export interface Edits {
  files: ForeignEdit[]
  /** The ledger entry that our files there were written from. Null if we cannot write them the same way again. */
  base: number | null
  /** The head that the repository's files were written from, if that is not in this ledger. */
  strangeHead: string | null
  /** Our last commit was undone. */
  isRevert: boolean
  /** How many changes an import would propose, and what it would leave out. */
  importable: number
  leftOut: Message[]
  /** The ledger entry as of which those two hold. */
  sequence: number
}

export interface Destination extends Omit<Row, 'settings' | 'edits' | 'overwrite'> {
  settings: DestinationSettings
  edits: Edits | null
  overwrite: Edits | null
}

export const destinationRef = rulesetRef.extend({ destination: z.string() })
export type DestinationRef = z.input<typeof destinationRef>

export function fromRow<More>(row: Row & More): Destination & Omit<More, keyof Row> {
  return { ...row, settings: fromJson(row.settings), edits: fromJson(row.edits), overwrite: fromJson(row.overwrite) }
}

export async function loadDestination({ tx, rulesetId }: Scope, id: string): Promise<Destination> {
  const row = await tx.destination.findFirst({ where: { id, rulesetId } })
  if (!row) throw new Refusal('not-found', msg('destination.noSuch'))
  return fromRow(row)
}

/** Stores what a delivery did. It stores nothing, and gives false, if the destination was saved or delivered to meanwhile. */
export async function recordProgress(
  { id, saves, cursor }: Destination,
  data: Prisma.DestinationUpdateManyMutationInput,
): Promise<boolean> {
  return (await db().destination.updateMany({ where: { id, saves, cursor }, data })).count > 0
}

/** Whether the edits were read before the latest decision, which can change what an import of them would take. */
export function hasOutdatedEdits({ sequence }: View, { edits }: Destination): boolean {
  return edits !== null && edits.importable > 0 && edits.sequence < sequence
}

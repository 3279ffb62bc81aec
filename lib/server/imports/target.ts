import type { Choices } from '../../domain/imports/choices'
import type { View } from '../../domain/ledger/view'
import type { Db } from '../db/installation'
import type { Scope } from '../scope'
import type { ImportKind } from './open-evidence'

export type Asked = Choices & { kind?: ImportKind }

/** `scope` is null in a dry run. */
export interface Target {
  tx: Db
  view: View
  scope: Scope | null
}

/** What a file of evidence has none of. */
export const NO_FINDINGS = { entries: [], skipped: [], warnings: [] }

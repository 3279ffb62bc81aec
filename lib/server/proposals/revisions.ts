import type { Change } from '../../domain/council/change'
import { isStale, type RevisionLookup, rebaseChanges } from '../../domain/council/rebase'
import { masked } from '../../domain/ledger/masks'
import { rulingIn } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import type { Content } from '../../domain/rulings/content'
import { fromJson } from '../db/installation'
import type { Scope } from '../scope'

/** Loads the earlier revisions of the rulings that have moved on since these changes were written. */
export function lookUpBases(scope: Scope, changes: Change[]): Promise<RevisionLookup> {
  const stale = changes.flatMap((change) => (isStale(scope.view, change) ? change.ruling : []))
  return lookUpRevisions(scope, stale)
}

/** The lookup answers for every revision of these rulings, and for the latest of any other. */
export async function lookUpRevisions({ tx, view }: Scope, rulings: string[]): Promise<RevisionLookup> {
  const rows = rulings.length > 0 ? await tx.revision.findMany({ where: { rulingId: { in: rulings } } }) : []
  const contents = new Map(
    rows.map((row) => [
      `${row.rulingId}/${row.number}`,
      masked(fromJson<Content>(row.content), view.masks, row.sequence, row.rulingId),
    ]),
  )
  return (id, number) => {
    const ruling = rulingIn(view, id)
    const content = ruling.revision === number ? ruling.content : contents.get(`${id}/${number}`)
    if (!content) throw new Refusal('not-found', msg('proposal.hasNoRevision', { id, number }))
    return content
  }
}

/** The changes, each moved onto its ruling's latest revision if it merges cleanly. */
export async function rebased(scope: Scope, changes: Change[]): Promise<Change[]> {
  return rebaseChanges(scope.view, changes, await lookUpBases(scope, changes))
}

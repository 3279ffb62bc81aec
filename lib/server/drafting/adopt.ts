import { requireAdoption } from '../../domain/council/adoption'
import type { Change } from '../../domain/council/change'
import { planChanges } from '../../domain/council/plan'
import type { Statement } from '../../domain/ledger/entry'
import { authorise } from '../../domain/permissions'
import { appendToLedger } from '../ledger/append'
import { refreshOpenVersions } from '../proposals/refresh'
import type { Scope } from '../scope'

/** The one way to publish changes without a vote. They must have been checked. Gives each one's id, by its key. */
export async function adoptChanges(
  scope: Scope,
  changes: Change[],
  statement: Pick<Statement, 'reason' | 'register' | 'numbering'>,
): Promise<Record<string, string>> {
  authorise(scope.rights, 'adopt')
  requireAdoption(scope.view)
  const plan = planChanges(scope.view, changes)
  await appendToLedger(scope, { kind: 'adoption', ...statement }, plan)
  await refreshOpenVersions(scope, plan)
  return plan.ids
}

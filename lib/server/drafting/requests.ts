import { randomBytes } from 'node:crypto'
import type { Change } from '../../domain/council/change'
import { type ChangeRequest, completeChange } from '../../domain/council/request'
import { wordingOf } from '../../domain/rulings/content'
import { lookUpRevisions } from '../proposals/revisions'
import type { Scope } from '../scope'

/** Fills in what the requests leave out. An unknown ruling or base revision is refused. */
export async function completeChanges(scope: Scope, requests: ChangeRequest[]): Promise<Change[]> {
  const based = requests.flatMap((request) => ('ruling' in request && request.base ? request.ruling : []))
  const revisionOf = await lookUpRevisions(scope, based)
  return requests.map((request) => {
    const base = 'ruling' in request && request.base ? wordingOf(revisionOf(request.ruling, request.base)) : undefined
    return completeChange(scope.view, request, newKey(), base)
  })
}

export function newKey(): string {
  return randomBytes(5).toString('hex')
}

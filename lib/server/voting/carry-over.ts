import { msg } from '@/lib/domain/messages/message'
import { isEqual } from '../../domain/canonical-json'
import type { Change, ProposalText } from '../../domain/council/change'
import { compareVersions } from '../../domain/council/compare'
import { followOn, rebaseChanges } from '../../domain/council/rebase'
import { RulingMap } from '../../domain/ledger/ruling-map'
import { t } from '../../domain/messages/message'
import type { Proposal } from '../db/generated/client'
import { storeComment } from '../discussion/comment'
import { notify } from '../notifications/notify'
import { createProposal, loadDraft, outcomeOf } from '../proposals/proposal'
import { lookUpBases } from '../proposals/revisions'
import type { Scope } from '../scope'

/** A version can carry while its authors are still typing. What they had not submitted moves to a new draft. */
export async function keepUnsubmittedEdits(scope: Scope, enacted: Proposal, published: ProposalText): Promise<void> {
  const draft = await loadDraft(scope, enacted)
  const edits = compareVersions(published.changes, await onPublishedBases(scope, draft.changes, published.changes))
  if (edits.changed.length > 0) {
    const changes = edits.changed.map(({ change }) => followOn(change, outcomeOf(enacted), published.changes))
    const stateCause = msg('vote.theseEditsHad', { number: enacted.number })
    const { number } = await createProposal(scope, { ...draft, changes }, { authors: enacted.authors, stateCause })
    await notify({ ...scope, actor: { kind: 'system' } }, 'unsubmitted', number, enacted.authors)
  } else if (!isEqual(draft.reason, published.reason)) {
    const system: Scope = { ...scope, actor: { kind: 'system' } }
    await storeComment(system, enacted, t('vote.draftHadNewer', { reason: draft.reason }))
  }
}

/** Rebases the draft as the version was rebased, so that a merge does not look like an edit. */
async function onPublishedBases(scope: Scope, draft: Change[], published: Change[]): Promise<Change[]> {
  const revisionOf = await lookUpBases(scope, [...draft, ...published])
  const rulings = RulingMap.copyOf(scope.view.rulings)
  for (const change of published) {
    const ruling = 'ruling' in change && rulings.get(change.ruling)
    if (ruling) rulings.put({ ...ruling, revision: change.base, content: revisionOf(ruling.id, change.base) })
  }
  const errata = new Map(scope.view.errata)
  for (const change of published) {
    const erratum = 'corrects' in change && errata.get(change.corrects)
    if (erratum)
      errata.set(erratum.id, {
        ...erratum,
        ...erratum.earlier[change.base - 1],
        earlier: erratum.earlier.slice(0, change.base - 1),
      })
  }
  return rebaseChanges({ ...scope.view, rulings, errata }, draft, revisionOf)
}

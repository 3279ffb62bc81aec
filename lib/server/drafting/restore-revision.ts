import { z } from 'zod'
import { isEqual } from '../../domain/canonical-json'
import type { ChangeRequest } from '../../domain/council/request'
import { ordinal, parseInput } from '../../domain/input'
import { rulingIn } from '../../domain/ledger/view'
import { msg, t } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { publicId, type Status, type WordingField, wordingOf } from '../../domain/rulings/content'
import { log } from '../audit'
import { createProposal } from '../proposals/proposal'
import { lookUpRevisions } from '../proposals/revisions'
import { writeRuleset } from '../scope'
import { completeChanges } from './requests'

export const restoreRevisionSchema = z.strictObject({
  ruleset: z.string(),
  ruling: publicId,
  revision: ordinal('label.revision'),
})

/** Drafts the proposal that would make an old revision's wording and status the latest again. */
export async function restoreRevision(
  actor: Actor,
  input: z.input<typeof restoreRevisionSchema>,
): Promise<{ proposal: number }> {
  const { ruleset, ruling, revision } = parseInput(restoreRevisionSchema, input)
  return writeRuleset(actor, ruleset, 'draft', async (scope) => {
    const latest = rulingIn(scope.view, ruling).content
    const old = (await lookUpRevisions(scope, [ruling]))(ruling, revision)

    const requests: ChangeRequest[] = []
    if (!isEqual(wordingOf(old), wordingOf(latest))) {
      // An amendment keeps the fields that it leaves out, so those that the old revision omits are given as empty.
      const wording = {
        title: null,
        language: '',
        constraints: [],
        decision: null,
        ...wordingOf(old),
      } satisfies Record<WordingField, unknown>
      requests.push({ kind: 'amend', ruling, wording })
    }
    if (!isEqual(old.status, latest.status)) requests.push(statusRequest(ruling, old.status))
    if (requests.length === 0) throw invalid('revision', msg('proposal.alreadyReadsDid', { ruling, revision }))

    const title = t('proposal.restoreRevisionOf', { revision, ruling })
    const changes = await completeChanges(scope, requests)
    const proposal = await createProposal(scope, { title, reason: '', editorial: false, changes })
    await log(scope, 'proposal.start', { proposal: proposal.number })
    return { proposal: proposal.number }
  })
}

function statusRequest(ruling: string, status: Status): ChangeRequest {
  if (status.state === 'current') return { kind: 'reinstate', ruling }
  if (status.state === 'obsolete') return { kind: 'obsolete', ruling, reason: status.reason }
  return { kind: 'supersede', ruling, by: { id: status.by.id }, effect: status.by.effect }
}

import type { z } from 'zod'
import { withDependants } from '../../domain/council/change'
import { ordinal, parseInput, reference } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { notify } from '../notifications/notify'
import { createProposal, loadDraft, proposalRef, writeProposal } from '../proposals/proposal'
import { rebased } from '../proposals/revisions'
import { loadVersionText, loadVoteCount, openVersion, requireLatest } from '../proposals/version'
import { requireFit } from './submit-proposal'

export const splitProposalSchema = proposalRef.extend({ version: ordinal('label.version'), key: reference })

/**
 * Moves a disputed change to a draft of its own, and tells the authors. Splitting is not writing. While the council
 * votes, the rest is a new version. Of a returned proposal, the rest stays with its authors, and its objections stand.
 */
export async function splitProposal(
  actor: Actor,
  input: z.input<typeof splitProposalSchema>,
): Promise<{ proposal: number }> {
  const given = parseInput(splitProposalSchema, input)
  return writeProposal(actor, given, 'split', async (scope, proposal) => {
    requireLatest(proposal, given.version)
    const isVoting = proposal.state === 'voting'
    const draft = await loadDraft(scope, proposal)
    const text = isVoting ? await loadVersionText(scope, proposal) : draft
    const leaving = withDependants(text.changes, given.key)
    const keys = leaving.map((change) => change.key)
    const staying = text.changes.filter((change) => !keys.includes(change.key))
    const rest = { ...text, changes: await rebased(scope, staying) }
    if (rest.changes.length === 0) throw new Refusal('invalid', msg('proposal.nothingWouldLeft'))
    if (isVoting) requireFit(scope, rest)

    // The draft's form of a change goes with it, since that may hold newer typing.
    const changes = leaving.map((change) => draft.changes.find((other) => other.key === change.key) ?? change)
    const stateCause = msg('proposal.splitOutProposal', { number: proposal.number })
    const origin = { authors: proposal.authors, beganAt: proposal.beganAt, stateCause }
    const split = await createProposal(scope, { ...text, title: '', changes }, origin)
    await scope.tx.draftChange.deleteMany({ where: { proposalId: proposal.id, key: { in: keys } } })

    const { authors } = (await loadVoteCount(scope, proposal)).version
    if (isVoting) await openVersion(scope, proposal, rest, { origin: 'split', authors })
    await notify(scope, 'split', proposal.number, proposal.authors)
    await log(scope, 'proposal.split', { proposal: proposal.number, into: split.number })
    return { proposal: split.number }
  })
}

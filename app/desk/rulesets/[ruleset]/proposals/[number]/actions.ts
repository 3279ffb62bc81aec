'use server'

import { deskPaths } from '@/components/paths'
import type { Choice } from '@/lib/domain/ledger/council-decision'
import { addComment } from '@/lib/server/discussion/add-comment'
import { applySuggestion } from '@/lib/server/discussion/apply-suggestion'
import { resolveThread } from '@/lib/server/discussion/resolve-thread'
import { splitProposal } from '@/lib/server/drafting/split-proposal'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { withdrawProposal } from '@/lib/server/drafting/withdraw-proposal'
import { annulMeeting } from '@/lib/server/meetings/annul-meeting'
import { confirmMeeting } from '@/lib/server/meetings/confirm-meeting'
import { recordMeeting } from '@/lib/server/meetings/record-meeting'
import { castVote } from '@/lib/server/voting/cast-vote'
import { asMember, type Next, onceAsMember, type Result, writeAsMember } from '@/lib/web/forms/action'
import { confirmedOf, textOf, textsOf } from '@/lib/web/forms/form-data'

export interface ProposalRef {
  ruleset: string
  proposal: number
}

/** The version that the member has before them. */
export interface VersionRef extends ProposalRef {
  version: number
}

export async function voteAction(ref: VersionRef, choice: Choice, form: FormData): Promise<Result<Next>> {
  return onceAsMember(form, (actor) =>
    castVote(actor, { ...ref, choice, reason: textOf(form, 'reason'), dissent: form.has('dissent') }).then(() => ({})),
  )
}

/** `on` is the thread that it continues, or the change that its passage is in. */
export async function commentAction(
  ref: ProposalRef,
  on: { replyTo?: string; change?: string },
  form: FormData,
): Promise<Result<Next>> {
  const suggestion = form.has('suggests') ? textOf(form, 'passage.suggestion') : undefined
  const passage = on.change ? { change: on.change, quote: textOf(form, 'passage.quote'), suggestion } : undefined
  return onceAsMember(form, (actor) =>
    addComment(actor, { ...ref, text: textOf(form, 'text'), replyTo: on.replyTo, passage }).then(() => ({})),
  )
}

export async function resolveThreadAction(ref: ProposalRef, comment: string, resolved: boolean): Promise<Result<Next>> {
  return writeAsMember((actor) => resolveThread(actor, { ...ref, comment, resolved }))
}

export async function applySuggestionAction(ref: ProposalRef, comment: string): Promise<Result<Next>> {
  return writeAsMember((actor) => applySuggestion(actor, { ...ref, comment }))
}

export async function submitAction(
  ref: ProposalRef & { seen?: Record<string, number>; elsewhere?: string; shown?: string },
): Promise<Result<Next>> {
  return asMember(async (actor) => {
    const { isNew } = await submitProposal(actor, ref)
    return { go: `${deskPaths.proposal(ref.ruleset, ref.proposal)}?submitted=${isNew ? 'new' : 'same'}` }
  })
}

export async function withdrawAction(ref: ProposalRef): Promise<Result<Next>> {
  return writeAsMember((actor) => withdrawProposal(actor, ref), { go: deskPaths.ruleset(ref.ruleset) })
}

export async function splitAction(ref: VersionRef, key: string, form: FormData): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    const { proposal } = await splitProposal(actor, { ...ref, key })
    return { go: `${deskPaths.proposal(ref.ruleset, ref.proposal)}?split=${proposal}` }
  })
}

export async function recordMeetingAction(ref: VersionRef, form: FormData): Promise<Result<Next>> {
  const ballots = textsOf(form, 'voters')
    .map((person) => ({ person, choice: textOf(form, `choice.${person}`) as Choice }))
    .filter((ballot) => ballot.choice)
  return onceAsMember(form, async (actor) => {
    await recordMeeting(actor, {
      ...ref,
      heldOn: textOf(form, 'heldOn'),
      minutes: textOf(form, 'minutes'),
      ballots,
      sameText: form.has('sameText'),
      confirmed: confirmedOf(form),
    })
    return { go: deskPaths.proposal(ref.ruleset, ref.proposal) }
  })
}

export async function confirmMeetingAction(ref: VersionRef, meeting: string): Promise<Result<Next>> {
  return writeAsMember((actor) => confirmMeeting(actor, { ...ref, meeting }))
}

export async function annulMeetingAction(ref: VersionRef, meeting: string, form: FormData): Promise<Result<Next>> {
  return onceAsMember(form, (actor) =>
    annulMeeting(actor, { ...ref, meeting, reason: textOf(form, 'reason') }).then(() => ({})),
  )
}

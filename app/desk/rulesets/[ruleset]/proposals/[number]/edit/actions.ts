'use server'

import { deskPaths } from '@/components/paths'
import type { Change, Summary } from '@/lib/domain/council/change'
import type { ChangeRequest } from '@/lib/domain/council/request'
import { parseInput } from '@/lib/domain/input'
import type { Foreseen } from '@/lib/domain/review/foresee'
import { foresee } from '@/lib/domain/review/foresee'
import { erratumSchema } from '@/lib/domain/rulings/erratum'
import type { Settlement } from '@/lib/domain/rulings/merge'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { addChanges } from '@/lib/server/drafting/add-changes'
import { amendInstead } from '@/lib/server/drafting/amend-instead'
import { removeChange } from '@/lib/server/drafting/remove-change'
import { rescueChanges } from '@/lib/server/drafting/rescue-changes'
import { resolveConflict } from '@/lib/server/drafting/resolve-conflict'
import type { DraftOverlap } from '@/lib/server/review/find-draft-overlaps'
import { findDraftOverlaps } from '@/lib/server/review/find-draft-overlaps'
import { asMember, type Next, type Result, writeAsMember } from '@/lib/web/forms/action'
import type { ProposalRef } from '../actions'

export async function addChangeAction(ref: ProposalRef, change: ChangeRequest): Promise<Result<Next>> {
  return asMember(async (actor) => {
    const [key] = (await addChanges(actor, { ...ref, changes: [change] })).keys
    return { go: `${deskPaths.editor(ref.ruleset, ref.proposal)}?change=${key}#${key}` }
  })
}

export async function removeChangeAction(ref: ProposalRef, key: string): Promise<Result<Next>> {
  return writeAsMember((actor) => removeChange(actor, { ...ref, key }), {
    go: deskPaths.editor(ref.ruleset, ref.proposal),
  })
}

export async function resolveAction(
  ref: ProposalRef,
  key: string,
  revision: number,
  keep: Record<string, Settlement>,
  saves?: number,
): Promise<Result<Next>> {
  return writeAsMember((actor) => resolveConflict(actor, { ...ref, key, revision, keep, saves }), {
    go: `${deskPaths.editor(ref.ruleset, ref.proposal)}?change=${key}&on=${revision}`,
  })
}

export async function rescueAction(ref: ProposalRef, summary: Summary, changes: Change[]): Promise<Result<Next>> {
  return asMember(async (actor) => {
    const { proposal } = await rescueChanges(actor, {
      ...ref,
      summary,
      changes: changes.filter((change) => change.kind !== 'register'),
    })
    return { go: deskPaths.editor(ref.ruleset, proposal) }
  })
}

export async function impactAction(ruleset: string, place: unknown): Promise<Result<Foreseen>> {
  return asMember(async (actor) => {
    const { view } = await openRuleset(actor, ruleset, 'read-proposals')
    return foresee(view, parseInput(erratumSchema.omit({ diagrams: true }), place), new Date())
  })
}

export async function draftOverlapsAction(
  input: Parameters<typeof findDraftOverlaps>[1],
): Promise<Result<DraftOverlap[]>> {
  return asMember((actor) => findDraftOverlaps(actor, input))
}

export async function amendInsteadAction(ref: ProposalRef, key: string, ruling: string): Promise<Result<Next>> {
  return asMember(async (actor) => {
    const amendment = await amendInstead(actor, { ...ref, key, ruling })
    return { go: `${deskPaths.editor(ref.ruleset, ref.proposal)}?change=${amendment.key}#${amendment.key}` }
  })
}

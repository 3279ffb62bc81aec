'use server'

import { deskPaths, withQuery } from '@/components/paths'
import type { TriageChoice } from '@/lib/domain/review/triage'
import { finishTriage } from '@/lib/server/review/finish-triage'
import { confirmFlag, dismissFlag, restoreFlag } from '@/lib/server/review/settle-flag'
import { forgetUnanswered } from '@/lib/server/review/unanswered'
import { type Next, onceAsMember, type Result, writeAsMember } from '@/lib/web/forms/action'
import { textOf } from '@/lib/web/forms/form-data'

export interface FlagRef {
  ruleset: string
  ruling: string
  flag: string
}

export async function confirmFlagAction(ref: FlagRef): Promise<Result<Next>> {
  return writeAsMember((actor) => confirmFlag(actor, ref))
}

export async function dismissFlagAction(ref: FlagRef & { sequence?: number }, form: FormData): Promise<Result<Next>> {
  return writeAsMember((actor) => dismissFlag(actor, { ...ref, reason: textOf(form, 'reason') }))
}

export async function restoreFlagAction(ref: FlagRef): Promise<Result<Next>> {
  return writeAsMember((actor) => restoreFlag(actor, ref))
}

export async function finishTriageAction(
  ruleset: string,
  choices: TriageChoice[],
  form: FormData,
): Promise<Result<Next>> {
  return onceAsMember(
    form,
    async (actor) => {
      const { proposal, submitted } = await finishTriage(actor, { ruleset, choices, reason: textOf(form, 'reason') })
      if (!proposal) return { go: withQuery(deskPaths.flags(ruleset), { dismissed: 1 }) }
      return { go: submitted ? deskPaths.proposal(ruleset, proposal) : deskPaths.editor(ruleset, proposal) }
    },
    choices,
  )
}

export async function forgetQueryAction(ruleset: string, words: string): Promise<Result<Next>> {
  return writeAsMember((actor) => forgetUnanswered(actor, { ruleset, words }))
}

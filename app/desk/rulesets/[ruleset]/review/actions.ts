'use server'

import { deskPaths, withQuery } from '@/components/paths'
import type { PairChoice } from '@/lib/domain/review/overlaps/findings'
import type { TriageChoice } from '@/lib/domain/review/triage'
import { finishTriage } from '@/lib/server/review/finish-triage'
import { addPhrasing, removePhrasing } from '@/lib/server/review/phrasings'
import { putBackInQueue, setAside } from '@/lib/server/review/set-aside'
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
  findings: { choices: TriageChoice[]; pairs: PairChoice[] },
  form: FormData,
): Promise<Result<Next>> {
  return onceAsMember(
    form,
    async (actor) => {
      const { proposal, submitted } = await finishTriage(actor, {
        ruleset,
        ...findings,
        reason: textOf(form, 'reason'),
      })
      if (!proposal) return { go: withQuery(deskPaths.flags(ruleset), { dismissed: 1 }) }
      return { go: submitted ? deskPaths.proposal(ruleset, proposal) : deskPaths.editor(ruleset, proposal) }
    },
    findings,
  )
}

export async function setAsideAction(item: Parameters<typeof setAside>[1]): Promise<Result<Next>> {
  return writeAsMember((actor) => setAside(actor, item))
}

export async function putBackAction(item: Parameters<typeof putBackInQueue>[1]): Promise<Result<Next>> {
  return writeAsMember((actor) => putBackInQueue(actor, item))
}

export async function addPhrasingAction(input: Parameters<typeof addPhrasing>[1]): Promise<Result<Next>> {
  const go = withQuery(deskPaths.unanswered(input.ruleset), { answered: input.ruling })
  return writeAsMember((actor) => addPhrasing(actor, input), { go })
}

export async function removePhrasingAction(input: Parameters<typeof removePhrasing>[1]): Promise<Result<Next>> {
  return writeAsMember((actor) => removePhrasing(actor, input))
}

export async function forgetQueryAction(ruleset: string, words: string): Promise<Result<Next>> {
  return writeAsMember((actor) => forgetUnanswered(actor, { ruleset, words }))
}

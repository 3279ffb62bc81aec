'use server'

import { deskPaths, withQuery } from '@/components/paths'
import type { Method } from '@/lib/domain/ledger/story'
import { dismissCase, linkCase, reopenCase } from '@/lib/server/cases/close-case'
import { draftRuling } from '@/lib/server/cases/draft-ruling'
import { editCase } from '@/lib/server/cases/edit-case'
import { logDispute } from '@/lib/server/cases/log-dispute'
import { openCase } from '@/lib/server/cases/open-case'
import { asMember, type Next, onceAsMember, type Result, writeAsMember } from '@/lib/web/forms/action'
import { confirmedOf, dateOf, filesOf, shownOf, textFields, textOf } from '@/lib/web/forms/form-data'

export interface CaseRef {
  ruleset: string
  case: number
}

export interface DraftSource {
  case?: number
  evidence?: string
  ruling?: string
}

export async function logDisputeAction(ruleset: string, form: FormData): Promise<Result<Next>> {
  return asMember(async (actor) => {
    const logged = await logDispute(actor, {
      ruleset,
      ...textFields(form, 'question', 'decision', 'event', 'table', 'language'),
      method: (textOf(form, 'method') as Method) || null,
      date: dateOf(form, 'date'),
      files: await filesOf(form),
    })
    return { go: withQuery(deskPaths.case(ruleset, logged.case), { logged: 1 }) }
  })
}

export async function openCaseAction(ruleset: string, evidence: string): Promise<Result<Next>> {
  return asMember(async (actor) => ({
    go: deskPaths.case(ruleset, (await openCase(actor, { ruleset, evidence })).case),
  }))
}

export async function draftAction(ruleset: string, from: DraftSource, form: FormData): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    const { proposal, key } = await draftRuling(actor, { ruleset, ...from })
    return { go: withQuery(deskPaths.editor(ruleset, proposal), { change: key }) }
  })
}

export async function gatherAction(ref: CaseRef, change: { add: string } | { remove: string }): Promise<Result<Next>> {
  return writeAsMember((actor) => editCase(actor, { ...ref, ...change }), { go: deskPaths.case(ref.ruleset, ref.case) })
}

export async function ownerAction(ref: CaseRef, form: FormData): Promise<Result<Next>> {
  return writeAsMember((actor) =>
    editCase(actor, { ...ref, owner: textOf(form, 'owner') || null, shown: shownOf(form) }),
  )
}

export async function rewordAction(ref: CaseRef, form: FormData): Promise<Result<Next>> {
  return writeAsMember((actor) => editCase(actor, { ...ref, question: textOf(form, 'question'), shown: shownOf(form) }))
}

export async function linkAction(ref: CaseRef, form: FormData): Promise<Result<Next>> {
  return writeAsMember((actor) =>
    linkCase(actor, { ...ref, ruling: textOf(form, 'ruling'), confirmed: confirmedOf(form) }),
  )
}

export async function dismissAction(ref: CaseRef, form: FormData): Promise<Result<Next>> {
  return writeAsMember((actor) => dismissCase(actor, { ...ref, reason: textOf(form, 'reason') }))
}

export async function reopenAction(ref: CaseRef): Promise<Result<Next>> {
  return writeAsMember((actor) => reopenCase(actor, ref))
}

'use server'

import { deskPaths } from '@/components/paths'
import type { MailboxSettings } from '@/lib/domain/evidence/mailbox'
import { fetchMailNow, pauseMailbox, removeMailbox, saveMailbox } from '@/lib/server/mailbox/keep-mailbox'
import type { Next, Result } from '@/lib/web/forms/action'
import { writeAsMember } from '@/lib/web/forms/action'
import { dateOf, numberOf, textOf } from '@/lib/web/forms/form-data'

export async function saveMailboxAction(ruleset: string, form: FormData): Promise<Result<Next>> {
  const text = (name: string): string => textOf(form, `settings.${name}`)
  const settings = {
    host: text('host'),
    port: text('port').trim() ? numberOf(form, 'settings.port') : null,
    security: text('security') as MailboxSettings['security'],
    user: text('user'),
    folder: text('folder'),
    list: text('list'),
    since: dateOf(form, 'settings.since'),
  }
  const input = { ruleset, settings, password: textOf(form, 'password'), saves: numberOf(form, 'shown') }
  return writeAsMember((actor) => saveMailbox(actor, input), { go: deskPaths.mailbox(ruleset) })
}

export async function fetchMailAction(ruleset: string): Promise<Result<Next>> {
  return writeAsMember((actor) => fetchMailNow(actor, { ruleset }))
}

export async function pauseMailboxAction(ruleset: string, isPaused: boolean): Promise<Result<Next>> {
  return writeAsMember((actor) => pauseMailbox(actor, { ruleset, isPaused }))
}

export async function removeMailboxAction(ruleset: string): Promise<Result<Next>> {
  return writeAsMember((actor) => removeMailbox(actor, { ruleset }))
}

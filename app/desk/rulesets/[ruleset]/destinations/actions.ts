'use server'

import { deskPaths } from '@/components/paths'
import type { DestinationKind, DestinationSettings } from '@/lib/domain/destinations/settings'
import { t } from '@/lib/domain/messages/message'
import {
  overwriteEdits,
  pauseDestination,
  removeDestination,
  sendNow,
} from '@/lib/server/destinations/control-destination'
import type { DestinationRef } from '@/lib/server/destinations/destination'
import { setUpCommand } from '@/lib/server/destinations/discord-command'
import type { SavedDestination } from '@/lib/server/destinations/save-destination'
import { addDestination, editDestination } from '@/lib/server/destinations/save-destination'
import { runJob } from '@/lib/server/jobs/run-job'
import type { Next, Result } from '@/lib/web/forms/action'
import { asMember, onceAsMember, writeAsMember } from '@/lib/web/forms/action'
import { numberOf, textFields, textOf } from '@/lib/web/forms/form-data'
import { siteOrigin } from '@/lib/web/page'

function inputOf(
  kind: DestinationKind,
  form: FormData,
): { name: string; secret: string; settings: DestinationSettings } {
  const names = {
    git: ['address', 'user', 'branch', 'folder', 'format', 'layout'],
    webhook: ['address'],
    discord: ['publicKey'],
  }[kind]
  const typed = [...(names ?? []), 'trigger']
    .filter((name) => form.has(`settings.${name}`))
    .map((name) => [name, textOf(form, `settings.${name}`)])
  const chosen = ['authority', 'language']
    .filter((name) => textOf(form, name))
    .map((name) => [name, textOf(form, name)])
  // The use case validates these.
  return { ...textFields(form, 'name', 'secret'), settings: Object.fromEntries([['kind', kind], ...typed, ...chosen]) }
}

function afterSave(ruleset: string, { id, secret }: SavedDestination): Next {
  return secret ? { message: t('destination.copySecretNow'), secret } : { go: deskPaths.destination(ruleset, id) }
}

export async function addDestinationAction(
  ruleset: string,
  kind: DestinationKind,
  form: FormData,
): Promise<Result<SavedDestination>> {
  return onceAsMember(form, (actor) =>
    addDestination(actor, { ruleset, ...inputOf(kind, form), isPaused: form.has('isPaused') }),
  )
}

export async function editDestinationAction(
  ref: DestinationRef,
  kind: DestinationKind,
  form: FormData,
): Promise<Result<Next>> {
  const saves = numberOf(form, 'shown')
  return asMember(async (actor) =>
    afterSave(ref.ruleset, await editDestination(actor, { ...ref, saves, ...inputOf(kind, form) })),
  )
}

export async function sendNowAction(ref: DestinationRef): Promise<Result<Next>> {
  return writeAsMember((actor) => sendNow(actor, ref))
}

export async function pauseDestinationAction(ref: DestinationRef, isPaused: boolean): Promise<Result<Next>> {
  return writeAsMember((actor) => pauseDestination(actor, { ...ref, isPaused }))
}

export async function removeDestinationAction(ref: DestinationRef): Promise<Result<Next>> {
  return writeAsMember((actor) => removeDestination(actor, ref), { go: deskPaths.destinations(ref.ruleset) })
}

export async function overwriteEditsAction(ref: DestinationRef, shown: string): Promise<Result<Next>> {
  return writeAsMember((actor) => overwriteEdits(actor, { ...ref, shown }))
}

export async function importEditsAction(ref: DestinationRef, shown: string): Promise<Result<Next>> {
  return asMember(async (actor) => {
    const { proposal } = await runJob('edits', actor, { ...ref, shown, origin: siteOrigin() })
    return { go: deskPaths.proposal(ref.ruleset, proposal) }
  })
}

export async function setUpCommandAction(ref: DestinationRef, form: FormData): Promise<Result<Next>> {
  return asMember(async (actor) => {
    const { invitation } = await setUpCommand(actor, { ...ref, token: textOf(form, 'token') }, siteOrigin())
    return { message: t('discord.commandIsSetUp'), secret: invitation }
  })
}

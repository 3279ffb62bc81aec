// What members do with a ruleset's mailbox.

import { z } from 'zod'
import { isEqual } from '@/lib/domain/canonical-json'
import type { MailboxSettings, MailboxStatus } from '@/lib/domain/evidence/mailbox'
import { mailboxSettingsSchema } from '@/lib/domain/evidence/mailbox'
import { parseInput } from '@/lib/domain/input'
import { msg, say } from '@/lib/domain/messages/message'
import { invalid, Refusal } from '@/lib/domain/refusal'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { type Mailbox, Prisma } from '../db/generated/client'
import type { Db } from '../db/installation'
import { asJson, fromJson } from '../db/installation'
import { requireUsableHost } from '../outgoing/resolve-host'
import { sayStored } from '../outgoing/stored-error'
import { makeDue } from '../queue/lease'
import type { RulesetRef, Scope } from '../scope'
import { readRuleset, rulesetRef, slugOf, writeRuleset } from '../scope'
import type { SkippedMessage } from './store-fetched'

export const saveMailboxSchema = rulesetRef.extend({
  settings: mailboxSettingsSchema,
  password: z
    .string()
    .max(1000)
    .regex(/^\P{Cc}*$/u)
    .default('')
    .describe('It is never shown again. Left empty, the stored one stays.'),
  saves: z.int().optional().describe('Its count of saves as you read it, or -1 if there was none.'),
})

/** Connects the ruleset's mailbox, or changes it. With other settings it is read again, which adds no message twice. */
export async function saveMailbox(actor: Actor, input: z.input<typeof saveMailboxSchema>): Promise<void> {
  const { ruleset, settings, password, saves } = parseInput(saveMailboxSchema, input)
  await writeRuleset(actor, ruleset, 'connect', async (scope) => {
    const { tx, rulesetId } = scope
    const old = await tx.mailbox.findUnique({ where: { rulesetId } })
    if (saves !== undefined && saves !== (old?.saves ?? -1))
      throw new Refusal('conflict', msg('destination.savedMeanwhile'))
    requireUsableHost('settings.host', settings.host, true)
    const before = old && fromJson<MailboxSettings>(old.settings)
    // Otherwise an admin could read the password by having it sent to a server of their own.
    const kept = before?.host === settings.host && before.port === settings.port ? old?.secret : null
    const secret = password || kept
    if (!secret)
      throw invalid('password', old?.secret ? msg('outgoing.giveSecretAgain') : msg('members.passwordMissing'))
    const afresh = isEqual(before, settings) ? {} : { uidValidity: '', lastUid: 0, skipped: [], reachedAt: null }
    await tx.mailbox.upsert({
      where: { rulesetId },
      create: { rulesetId, settings: asJson(settings), secret },
      update: { settings: asJson(settings), secret, saves: { increment: 1 }, lastError: Prisma.DbNull, ...afresh },
    })
    await askForFetch(scope)
    await log(scope, 'mailbox.save')
  })
}

export async function fetchMailNow(actor: Actor, input: RulesetRef): Promise<void> {
  await writeRuleset(actor, slugOf(input), 'fetch-mail', async (scope) => {
    if ((await loadMailbox(scope)).isPaused) throw new Refusal('conflict', msg('destination.isPaused'))
    await askForFetch(scope)
    await log(scope, 'mailbox.fetch')
  })
}

export const pauseMailboxSchema = rulesetRef.extend({ isPaused: z.boolean() })

export async function pauseMailbox(actor: Actor, input: z.input<typeof pauseMailboxSchema>): Promise<void> {
  const { ruleset, isPaused } = parseInput(pauseMailboxSchema, input)
  await writeRuleset(actor, ruleset, 'connect', async (scope) => {
    const { rulesetId, secret } = await loadMailbox(scope)
    if (!isPaused && secret === null) throw new Refusal('conflict', msg('outgoing.needsSecret'))
    await scope.tx.mailbox.update({ where: { rulesetId }, data: { isPaused } })
    await askForFetch(scope)
    await log(scope, isPaused ? 'mailbox.pause' : 'mailbox.resume')
  })
}

/** Forgets the mailbox and its password. The messages that it brought stay. */
export async function removeMailbox(actor: Actor, input: RulesetRef): Promise<void> {
  await writeRuleset(actor, slugOf(input), 'connect', async (scope) => {
    await scope.tx.mailbox.delete({ where: { rulesetId: (await loadMailbox(scope)).rulesetId } })
    await log(scope, 'mailbox.remove')
  })
}

/** Gives null if the ruleset has none. */
export async function readMailbox(actor: Actor, input: RulesetRef): Promise<MailboxStatus | null> {
  const { tx, rulesetId, now } = await readRuleset(actor, slugOf(input), 'fetch-mail')
  const row = await tx.mailbox.findUnique({ where: { rulesetId }, include: { job: true } })
  if (!row) return null
  const { job, isPaused, lastError, reachedAt } = row
  const states: [MailboxStatus['state'], boolean][] = [
    ['noSecret', row.secret === null],
    ['paused', isPaused],
    ['failing', lastError !== null],
    ['waiting', reachedAt === null],
  ]
  return {
    settings: fromJson(row.settings),
    saves: row.saves,
    state: states.find(([, holds]) => holds)?.[0] ?? 'working',
    isFetching: !isPaused && job !== null && (job.state === 'running' || Number(job.dueAt) <= Number(now)),
    reachedAt: reachedAt?.toISOString() ?? null,
    lastError: sayStored(lastError),
    added: row.added,
    skipped: fromJson<SkippedMessage[]>(row.skipped).map(({ arrivedAt, reason }) => ({
      arrivedAt,
      reason: say(reason),
    })),
  }
}

async function loadMailbox({ tx, rulesetId }: Scope): Promise<Mailbox> {
  const mailbox = await tx.mailbox.findUnique({ where: { rulesetId } })
  if (!mailbox) throw new Refusal('not-found', msg('mailbox.none'))
  return mailbox
}

async function askForFetch({ tx, rulesetId, view }: Scope): Promise<void> {
  await queueFetch(tx, rulesetId, view.slug)
  await makeDue(tx, { mailboxId: rulesetId })
}

/** Gives a mailbox a job, unless it has one. */
export async function queueFetch(tx: Db, mailboxId: string, ruleset: string): Promise<void> {
  await tx.job.createMany({
    data: { kind: 'mailbox', actor: 'system', ruleset, mailboxId, dueAt: new Date() },
    skipDuplicates: true,
  })
}

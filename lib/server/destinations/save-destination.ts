import { randomBytes } from 'node:crypto'
import { z } from 'zod'
import { isEqual } from '@/lib/domain/canonical-json'
import type { DestinationSettings } from '@/lib/domain/destinations/settings'
import { authorityIn, destinationSettingsSchema, webAddress } from '@/lib/domain/destinations/settings'
import { line, parseInput, requiredLine } from '@/lib/domain/input'
import { interfaceLanguages } from '@/lib/domain/messages/locale'
import { msg } from '@/lib/domain/messages/message'
import { invalid, Refusal } from '@/lib/domain/refusal'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { Prisma } from '../db/generated/client'
import { asJson } from '../db/installation'
import { requireUsableHost } from '../outgoing/resolve-host'
import { makeDue } from '../queue/lease'
import type { Scope } from '../scope'
import { writeRuleset } from '../scope'
import type { Destination } from './destination'
import { fromRow, loadDestination } from './destination'

const MAX_DESTINATIONS = 20
/** Standard Webhooks asks for 24 to 64 bytes, in base64. */
const SIGNING_SECRET = /^whsec_[A-Za-z\d+/]{32,86}={0,2}$/
/** "/api/webhooks/ID/TOKEN", with or without a version. */
const CHANNEL_PATH = /^\/api(?:\/v\d+)?\/webhooks\/\d+\/[\w-]+$/

const fieldsSchema = z.strictObject({
  ruleset: z.string(),
  name: requiredLine('label.name', 80),
  settings: destinationSettingsSchema,
  secret: line('label.secret', 2000)
    .default('')
    .describe(
      'A repository’s token, a webhook’s signing secret, or a channel’s address. It is never shown again. Left empty, the stored one stays, and a webhook that has none gets a new one.',
    ),
})

export const newDestinationSchema = fieldsSchema.extend({
  isPaused: z.boolean().default(false).describe('Send nothing until it is resumed.'),
})

export const editDestinationSchema = fieldsSchema.extend({
  destination: z.string(),
  saves: z.int().optional().describe('Its count of saves as you read it. If that has moved on, nothing is saved.'),
})

export interface SavedDestination {
  id: string
  /** Set if a webhook's signing secret was made just now. */
  secret: string | null
}

export async function addDestination(
  actor: Actor,
  input: z.input<typeof newDestinationSchema>,
): Promise<SavedDestination> {
  const { ruleset, name, settings, secret: given, isPaused } = parseInput(newDestinationSchema, input)
  return writeRuleset(actor, ruleset, 'connect', async (scope) => {
    const { tx, rulesetId } = scope
    if ((await tx.destination.count({ where: { rulesetId } })) >= MAX_DESTINATIONS)
      throw new Refusal('too-large', msg('destination.tooMany', { max: MAX_DESTINATIONS }))
    await checkSettings(scope, settings, null)
    const { secret, isMade } = secretFor(settings, given, null)
    const { id } = await tx.destination.create({
      data: { rulesetId, name, settings: asJson(settings), secret, isPaused },
    })
    await log(scope, 'destination.add', { destination: id, kind: settings.kind })
    return { id, secret: isMade ? secret : null }
  })
}

/** A destination that is to get something else, or at another address, starts afresh from the latest state. */
export async function editDestination(
  actor: Actor,
  input: z.input<typeof editDestinationSchema>,
): Promise<SavedDestination> {
  const { ruleset, destination: id, saves, name, settings, secret: given } = parseInput(editDestinationSchema, input)
  return writeRuleset(actor, ruleset, 'connect', async (scope) => {
    const old = await loadDestination(scope, id)
    if ((saves ?? old.saves) !== old.saves) throw new Refusal('conflict', msg('destination.savedMeanwhile'))
    if (settings.kind !== old.settings.kind) throw invalid('settings.kind', msg('destination.kindIsFixed'))
    await checkSettings(scope, settings, id)
    const { secret, isMade } = secretFor(settings, given, old)
    const isElsewhere = settings.kind === 'discord' && old.secret !== null && secret !== old.secret
    const startsAfresh = isElsewhere || !isEqual(whatItGets(settings), whatItGets(old.settings))
    const afresh = {
      cursor: null,
      aim: null,
      partsSent: 0,
      commit: null,
      edits: Prisma.DbNull,
      overwrite: Prisma.DbNull,
      isAsked: false,
      lastError: Prisma.DbNull,
      waitUntil: null,
    }
    await scope.tx.destination.update({
      where: { id },
      data: {
        name,
        settings: asJson(settings),
        secret,
        saves: old.saves + 1,
        // A repository is not up to date until it has taken the new token.
        isAsked: settings.kind === 'git',
        ...(startsAfresh && afresh),
      },
    })
    await makeDue(scope.tx, { destinationId: id })
    await log(scope, 'destination.edit', { destination: id, secret: secret !== old.secret })
    return { id, secret: isMade ? secret : null }
  })
}

/** A channel only gets news, so it carries on where it was. */
function whatItGets(settings: DestinationSettings): object {
  if (settings.kind === 'git') return { ...settings, user: '' }
  return settings.kind === 'webhook' ? { ...settings, trigger: '' } : {}
}

async function checkSettings(
  { tx, rulesetId, view }: Scope,
  settings: DestinationSettings,
  id: string | null,
): Promise<void> {
  authorityIn(view, settings)
  if (settings.kind === 'discord') return
  requireUsableAddress('settings.address', settings.address)
  if (settings.kind !== 'git') return
  if (settings.format === 'site' && settings.authority)
    throw invalid('settings.authority', msg('cli.siteEveryAuthority'))
  if (settings.format === 'site' && settings.language && !interfaceLanguages().includes(settings.language))
    throw invalid('settings.language', msg('destination.siteLanguage'))
  const placeOf = (other: DestinationSettings): string =>
    other.kind === 'git'
      ? [other.address.toLowerCase().replace(/(?:\.git)?\/*$/, ''), other.branch, other.folder].join(' ')
      : ''
  const others = (await tx.destination.findMany({ where: { rulesetId, id: { not: id ?? '' } } })).map(fromRow)
  const twin = others.find((other) => placeOf(other.settings) === placeOf(settings))
  if (twin) throw invalid('settings.folder', msg('destination.samePlace', { name: twin.name }))
}

function requireUsableAddress(field: string, address: string): void {
  const { hostname, protocol } = new URL(address)
  requireUsableHost(field, hostname, protocol === 'https:')
}

function secretFor(
  settings: DestinationSettings,
  given: string,
  old: Destination | null,
): { secret: string; isMade?: boolean } {
  const kept = old?.secret ?? null
  if (settings.kind === 'webhook') {
    if (given && !isSigningSecret(given)) throw invalid('secret', msg('destination.notASigningSecret'))
    const secret = given || kept
    return secret ? { secret } : { secret: `whsec_${randomBytes(32).toString('base64')}`, isMade: true }
  }
  if (settings.kind === 'discord') {
    if (!given && kept) return { secret: kept }
    if (!webAddress.safeParse(given).success || !CHANNEL_PATH.test(new URL(given).pathname))
      throw invalid('secret', msg('destination.notAChannel'))
    requireUsableAddress('secret', given)
    return { secret: given }
  }
  // Otherwise an admin could read the token by having it sent to a server of their own.
  const hasMoved =
    old?.settings.kind === 'git' && new URL(old.settings.address).origin !== new URL(settings.address).origin
  if (!given && kept && hasMoved) throw invalid('secret', msg('outgoing.giveSecretAgain'))
  return { secret: given || (kept ?? '') }
}

function isSigningSecret(text: string): boolean {
  return SIGNING_SECRET.test(text) && (text.length - 'whsec_'.length) % 4 === 0
}

// The command "/ruling words" in Discord.

import { verifyKey } from 'discord-interactions'
import { z } from 'zod'
import { authorityIn, localeOf } from '@/lib/domain/destinations/settings'
import { parseInput, reference, requiredLine, zodError } from '@/lib/domain/input'
import { inLocale } from '@/lib/domain/messages/locale'
import { msg, t } from '@/lib/domain/messages/message'
import { invalid, Refusal } from '@/lib/domain/refusal'
import { MAX_QUERY_LENGTH } from '@/lib/domain/search/search'
import { oneLine } from '@/lib/domain/text'
import { replyTo } from '@/lib/formats/destinations/discord-answer'
import type { DiscordMessage } from '@/lib/formats/destinations/discord-message'
import { toMessages } from '@/lib/formats/destinations/discord-message'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { asJson, db } from '../db/installation'
import { isSuccess, refusedBy, sendRequest } from '../outgoing/request'
import { countUnanswered } from '../published/count-unanswered'
import { anyRuleset } from '../published/rulesets'
import { searchRulings } from '../published/search'
import { readRuleset, writeRuleset } from '../scope'
import { destinationRef, fromRow, loadDestination } from './destination'
import { discordAgent } from './send-discord'

/** Discord's numbers for a request that checks the endpoint, for a command, and for their answers. */
const PING = 1
const COMMAND = 2
const PONG = 1
const MESSAGE = 4
/** A request that was recorded cannot be sent again after this long. */
const MAX_AGE_MS = 5 * 60_000

const interactionSchema = z.object({
  type: z.int(),
  data: z.object({ options: z.array(z.object({ value: z.unknown() })).optional() }).optional(),
})

interface Interaction {
  destination: string
  body: Uint8Array
  signature: string
  timestamp: string
  origin: string
}

export function interactionPath(destination: string): string {
  return `/api/v1/discord/${destination}`
}

/** Answers a request from Discord. It is refused unless the destination's application signed it a moment ago. */
export async function answerInteraction({
  destination: id,
  body,
  signature,
  timestamp,
  origin,
}: Interaction): Promise<{ type: number; data?: DiscordMessage }> {
  const row = reference.safeParse(id).success
    ? await db().destination.findUnique({ where: { id }, include: { ruleset: { select: { slug: true } } } })
    : null
  const settings = row && fromRow(row).settings
  const isFresh = Math.abs(Date.now() - Number(timestamp) * 1000) < MAX_AGE_MS
  const isSigned =
    settings?.kind === 'discord' && isFresh && (await verifyKey(body, signature, timestamp, settings.publicKey))
  if (!row || !isSigned) throw new Refusal('unauthenticated', msg('discord.badSignature'))

  const { type, data } = parseInput(
    interactionSchema,
    await new Response(new Uint8Array(body)).json().catch(() => null),
  )
  if (type === PING) return { type: PONG }
  if (type !== COMMAND) throw new Refusal('invalid', msg('discord.onlyCommands'))
  const view = await anyRuleset(row.ruleset.slug)
  const language = settings.language ?? undefined
  return inLocale(localeOf(view, settings), () => {
    if (view.isPrivate) return { type: MESSAGE, data: toMessages([t('discord.notPublic')], [])[0] }
    const text = oneLine(String(data?.options?.[0]?.value ?? '')).slice(0, MAX_QUERY_LENGTH)
    const asked = { text, size: 10, authority: authorityIn(view, settings), language, foldsSame: true }
    const results = searchRulings(view, asked)
    countUnanswered(view, asked, results)
    return { type: MESSAGE, data: replyTo(view, text, results, { origin, language }) }
  })
}

export const commandSchema = destinationRef.extend({
  token: requiredLine('label.botToken', 200)
    .regex(/^[\w.-]*$/, zodError('discord.notAToken'))
    .describe('Of the application’s bot. It is used once, and not stored.'),
})

const applicationSchema = z.object({ id: z.string().regex(/^\d+$/), verify_key: z.string().regex(/^[\da-f]{64}$/i) })

/** Gives a Discord application the command, and this site as the place that answers it. It can be repeated. */
export async function setUpCommand(
  actor: Actor,
  input: z.input<typeof commandSchema>,
  origin: string,
): Promise<{ invitation: string }> {
  const { ruleset, destination: id, token } = parseInput(commandSchema, input)
  const scope = await readRuleset(actor, ruleset, 'connect')
  const { settings, secret } = await loadDestination(scope, id)
  if (settings.kind !== 'discord' || !secret) throw new Refusal('conflict', msg('outgoing.needsSecret'))
  const discord = new URL(secret).origin
  const call = async (method: string, path: string, body?: object): Promise<Buffer> => {
    const headers = {
      authorization: `Bot ${token}`,
      'content-type': 'application/json',
      'user-agent': discordAgent(origin),
    }
    const reply = await sendRequest(`${discord}/api/v10/applications/${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
    })
    if (isSuccess(reply)) return reply.body
    if (reply.status === 401) throw invalid('token', msg('discord.notAToken'))
    throw method === 'PATCH' && reply.status === 400
      ? new Refusal('conflict', msg('discord.cannotReachUs', { origin }))
      : refusedBy(discord, reply)
  }

  const application = applicationSchema.parse(JSON.parse(String(await call('GET', '@me'))))
  // Discord tries the endpoint as it is named, so the key must be stored by then.
  await writeRuleset(actor, ruleset, 'connect', async (locked) => {
    const now = { ...(await loadDestination(locked, id)).settings, publicKey: application.verify_key }
    await locked.tx.destination.update({ where: { id }, data: { settings: asJson(now), saves: { increment: 1 } } })
    await log(locked, 'destination.edit', { destination: id, secret: false })
  })
  await call('PATCH', '@me', { interactions_endpoint_url: origin + interactionPath(id) })
  const command = inLocale(localeOf(scope.view, settings), () => ({
    name: 'ruling',
    description: t('discord.commandDoes'),
    // 3 is Discord's number for text.
    options: [
      { type: 3, name: 'words', description: t('discord.commandWords'), required: true, max_length: MAX_QUERY_LENGTH },
    ],
  }))
  await call('POST', `${application.id}/commands`, command)
  return { invitation: `${discord}/oauth2/authorize?client_id=${application.id}&scope=applications.commands` }
}

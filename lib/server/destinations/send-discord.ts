import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import type { DiscordMessage } from '../../formats/destinations/discord-message'
import { isSuccess, refusedBy, sendRequest } from '../outgoing/request'
import type { Sent } from './send-webhook'
import { retryAfterMs } from './send-webhook'

/** Discord asks for this form, and may block a request that lacks it. */
export function discordAgent(origin: string): string {
  return `DiscordBot (${origin}, 1)`
}

/** Posts one message to a channel's webhook, and reports any wait that Discord's rate limit asks for. */
export async function sendToChannel(address: string, message: DiscordMessage, origin: string): Promise<Sent> {
  const url = new URL(address)
  // Without this, Discord reports no error for a message that it fails to save.
  url.searchParams.set('wait', 'true')
  const headers = { 'content-type': 'application/json', 'user-agent': discordAgent(origin) }
  const reply = await sendRequest(url.href, { headers, body: JSON.stringify(message) })
  const header = (name: string): string => String(reply.headers[name] ?? '')
  const untilReset = header('x-ratelimit-remaining') === '0' ? retryAfterMs(header('x-ratelimit-reset-after')) : 0
  if (isSuccess(reply)) return { waitMs: untilReset }
  // Discord bans an address that keeps calling a webhook that was deleted.
  if (reply.status === 401 || reply.status === 404)
    return { failure: new Refusal('conflict', msg('discord.webhookGone')), isGone: true }
  return { failure: refusedBy(address, reply), waitMs: Math.max(untilReset, retryAfterMs(header('retry-after'))) }
}

import { Webhook } from 'standardwebhooks'
import { inDefaultLocale } from '@/lib/domain/messages/locale'
import type { Refusal } from '@/lib/domain/refusal'
import type { View } from '../../domain/ledger/view'
import { digestOf } from '../digest'
import { isSuccess, refusedBy, sendRequest } from '../outgoing/request'
import { changesSince } from '../published/changes'
import { hashAt, viewAt } from '../views/past-view'
import type { Destination } from './destination'

/** What a sender reports of one request. */
export interface Sent {
  /** Why it did not arrive. */
  failure?: Refusal
  /** The other side is gone for good, so the destination is paused. */
  isGone?: boolean
  /** How long the other side wants to be left alone. */
  waitMs?: number
}

/** Gives what `changes?since=` gave for the cursor when the ledger stood at the stop. */
export async function webhookPayload(
  latest: View,
  { cursor, settings }: Pick<Destination, 'cursor' | 'settings'>,
  stop: number,
): Promise<string> {
  const view = stop === latest.sequence ? latest : viewAt(latest, stop, { query: { sequence: String(stop) } })
  const authority = settings.authority ?? undefined
  return JSON.stringify(await inDefaultLocale(() => changesSince(view, { since: cursor ?? 0, authority })))
}

/** Sends one stop, signed as Standard Webhooks specifies. A repeat has the same id. */
export async function sendWebhook(
  latest: View,
  destination: Destination,
  address: string,
  stop: number,
): Promise<Sent> {
  const since = destination.cursor ?? 0
  const body = await webhookPayload(latest, destination, stop)
  const id = `msg_${digestOf([destination.id, destination.settings.authority, since, hashAt(latest, stop)]).slice(0, 32)}`
  const now = new Date()
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(destination.secret ?? '').sign(id, now, body),
    'lawspeaker-since': String(since),
  }
  const reply = await sendRequest(address, { headers, body })
  if (isSuccess(reply)) return {}
  return {
    failure: refusedBy(address, reply),
    isGone: reply.status === 410,
    waitMs: retryAfterMs(reply.headers['retry-after']),
  }
}

/** Reads a Retry-After header, which holds seconds or a date. */
export function retryAfterMs(header = ''): number {
  return Math.max(0, (/^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0)
}

import type { IncomingMessage } from 'node:http'
import { splitLanguage } from '@/lib/domain/messages/languages'
import { CLIENT_HEADER } from '../../api/client-header'
import { MAX_ROSTER_BYTES, MAX_ROSTERS } from '../../domain/builder/roster'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { countCostlyRead } from '../../server/anonymous/count-costly-read'
import { ticketOf } from '../auth/cookie-session'

const KILOBYTE = 1024
const MAX_MEMBER_BYTES = 40 * KILOBYTE * KILOBYTE
const MAX_STRANGER_BYTES = 256 * KILOBYTE

const BRIEFING = /^\/faq\/[^/]+\/briefing(?:\?|$)/
/** Each of these may replay the ledger, or write a whole ruleset out. */
const COSTLY = {
  path: /\/(?:export|changes|compare|ledger\/\d+|releases\/[^/]+)\/?$/,
  query: ['date', 'sequence', 'release'],
}

/** Refuses a request that another site started, since a browser sends its cookies with those too. */
export function requireOwnSite({ headers }: IncomingMessage, publicUrl: string): void {
  const { origin, host, 'sec-fetch-site': site = 'none' } = headers
  const isOwn = origin
    ? origin === publicUrl || URL.parse(origin)?.host === host
    : ['none', 'same-origin'].includes(site)
  if (!isOwn) throw new Refusal('forbidden', msg('request.anotherSiteCannot'))
}

/** Refuses a form by its headers, before any of it is read. */
export async function admitForm(request: IncomingMessage, publicUrl: string): Promise<void> {
  requireOwnSite(request, publicUrl)
  if (request.headers['transfer-encoding']) throw new Refusal('invalid', msg('request.formMustState'))
  const size = Number(request.headers['content-length'] ?? 0)
  if (size <= MAX_STRANGER_BYTES) return
  if (BRIEFING.test(splitLanguage(request.url ?? '').rest)) {
    if (size <= MAX_ROSTERS * MAX_ROSTER_BYTES + MAX_STRANGER_BYTES) return
    throw new Refusal('too-large', msg('request.armyListCan', { max: MAX_ROSTER_BYTES / KILOBYTE / KILOBYTE }))
  }
  if (size > MAX_MEMBER_BYTES) throw new Refusal('too-large', msg('request.moreThanMb'))
  if (!(await ticketOf(request))) throw new Refusal('too-large', msg('request.moreThanKb'))
}

/** Counts a read that no cache answered, if it is a costly one. */
export async function admitRead({ url = '', headers }: IncomingMessage): Promise<void> {
  const [path = '', query] = url.split('?', 2)
  const names = new URLSearchParams(query)
  const isTranslatedDataset = names.has('language') && /\/dataset\/?$/.test(unescapeLetters(path))
  if (isTranslatedDataset || COSTLY.path.test(unescapeLetters(path)) || COSTLY.query.some((name) => names.has(name)))
    await countCostlyRead(String(headers[CLIENT_HEADER]))
}

/** The routers read `%65xport` as `export`. */
function unescapeLetters(path: string): string {
  return path.replace(/%([3-7][\da-f])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
}

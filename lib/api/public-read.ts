import type { Context, MiddlewareHandler } from 'hono'
import { etag, RETAINED_304_HEADERS } from 'hono/etag'
import type { View } from '../domain/ledger/view'
import type { Actor } from '../domain/permissions'
import { sha256 } from '../server/digest'
import { readableRuleset, readableRulesetOfId } from '../server/readers/read-private'
import type { Env } from './router'
import { bearerOf, tokenOf } from './router'

/** A browser asks each time. */
export const SHARED = 'public, max-age=0, stale-if-error=86400'

/**
 * A CDN (RFC 9213) or nginx may give a shared answer for ten seconds, and for a day while the server is down.
 * `s-maxage` would forbid the second (RFC 9111, 5.2.2.10).
 */
export const FOR_SHARED_CACHES = { 'x-accel-expires': '10', 'cdn-cache-control': 'max-age=10, stale-if-error=86400' }

/** A search has to reach the server, which counts it if it ends in doubt. */
export const SEARCH_CACHING = 'public, no-cache'

export const ANY_ORIGIN = { 'access-control-allow-origin': '*', 'access-control-expose-headers': 'ETag' }

const share: MiddlewareHandler<Env> = async (context, next) => {
  const isSearch = context.req.path.endsWith('/search')
  const headers = isSearch ? { 'cache-control': SEARCH_CACHING } : { 'cache-control': SHARED, ...FOR_SHARED_CACHES }
  await next()
  // `context.header` would copy the whole response for each.
  const { res } = context
  if (context.get('isPrivate')) res.headers.set('cache-control', 'private, no-store')
  else if (res.ok) for (const [name, value] of Object.entries(headers)) res.headers.set(name, value)
}

const retainedHeaders = [...RETAINED_304_HEADERS, ...Object.keys(FOR_SHARED_CACHES), ...Object.keys(ANY_ORIGIN)]

/** What a route needs to answer anyone, and to honour `If-None-Match`. */
export const forAnyone = { middleware: [etag({ retainedHeaders }), share], security: [] }

/** Gives the ruleset with this slug. A private one is there only for a member's token or session. */
export async function rulesetFor(context: Context<Env>, slug: string): Promise<View> {
  return noted(context, await readableRuleset(() => readerOf(context), slug))
}

/** Like `rulesetFor`, by the id of a ruling or an erratum. */
export async function rulesetOfIdFor(context: Context<Env>, id: string): Promise<View> {
  return noted(context, await readableRulesetOfId(() => readerOf(context), id))
}

function noted(context: Context<Env>, view: View): View {
  context.set('isPrivate', view.isPrivate)
  return view
}

/** A wrong token counts as none, or its refusal would tell that the ruleset exists. */
async function readerOf(context: Context<Env>): Promise<Actor | null> {
  const token = tokenOf(context)
  if (token) return bearerOf(context, token).catch(() => null)
  return context.get('actorOfCookie')(context.req.header('cookie') ?? '')
}

/**
 * Gives an ETag from a ledger's head, so that no large body is hashed. A new build changes it, as it may add fields.
 */
export function viewTag(head: string, variant: string): string {
  return `"${sha256(`${process.env.LAWSPEAKER_BUILD} ${head} ${variant}`).slice(0, 32)}"`
}

/** Gives a body that is sent from these very buffers, with no copy for each reader. */
export function streamOf(pieces: Uint8Array[]): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start(controller) {
      for (const piece of pieces) controller.enqueue(piece)
      controller.close()
    },
  })
}

/** The site's address, for links that leave it: the operator's setting, or else the one that this request used. */
export function originOf({ req }: Context<Env>): string {
  return new URL(process.env.LAWSPEAKER_URL || req.url).origin
}

import type { MiddlewareHandler } from 'hono'
import { etag, RETAINED_304_HEADERS } from 'hono/etag'
import { sha256 } from '../server/digest'
import type { Env } from './router'

const revalidate: MiddlewareHandler<Env> = async (context, next) => {
  context.header('cache-control', 'public, no-cache')
  await next()
}

const retainedHeaders = [...RETAINED_304_HEADERS, 'access-control-allow-origin', 'access-control-expose-headers']

/** What a route needs to answer anyone, and to honour `If-None-Match`. */
export const forAnyone = { middleware: [etag({ retainedHeaders }), revalidate], security: [] }

/** Saves hashing a large body for each request. The build is in it because a new one may add fields. */
export function viewTag(head: string, variant: string): string {
  return `"${sha256(`${process.env.LAWSPEAKER_BUILD} ${head} ${variant}`).slice(0, 32)}"`
}

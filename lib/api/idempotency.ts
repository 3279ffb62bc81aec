import type { HonoRequest, MiddlewareHandler } from 'hono'
import { canonicalJson } from '../domain/canonical-json'
import { sha256 } from '../server/digest'
import { once } from '../server/once'

/** Does a write with an `Idempotency-Key` once. It reads the body, so it comes after the check of the body's size. */
export function idempotent(type: string | undefined): MiddlewareHandler {
  return async (context, next) => {
    const { req } = context
    const key = req.method !== 'GET' && req.header('idempotency-key')
    if (!key) return next()
    const write = async (): Promise<{ status: number; text: string }> => {
      await next()
      if (context.error) throw context.error
      return { status: context.res.status, text: await context.res.text() }
    }
    const token = req.header('authorization')?.split(' ')[1]
    const request = canonicalJson([req.queries(), await bodyOf(req, type)])
    const { status, text } = await once(JSON.stringify([token, req.method, req.path, key]), write, request)
    context.res = new Response(text, { status, headers: { 'content-type': 'application/json' } })
  }
}

/** Gives the body's content without its encoding, since a form's boundary is new each time. Null if unreadable. */
async function bodyOf(req: HonoRequest, type: string | undefined): Promise<unknown> {
  if (!type) return null
  const bytes = await req.arrayBuffer()
  const body = new Response(bytes, { headers: { 'content-type': req.header('content-type') ?? '' } })
  if (type === 'application/json') return body.json().catch(() => null)
  const form = await body.formData().catch(() => [])
  return Promise.all(
    [...form].map(async ([name, part]) =>
      typeof part === 'string' ? [name, part] : [name, part.name, sha256(new Uint8Array(await part.arrayBuffer()))],
    ),
  )
}

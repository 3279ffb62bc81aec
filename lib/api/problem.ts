import { STATUS_CODES } from 'node:http'
import { HTTPException } from 'hono/http-exception'
import { z } from 'zod'
import { type Message, msg, say, verbatim } from '../domain/messages/message'
import { messageSchema } from '../domain/messages/schema'
import type { Problem, RefusalCode } from '../domain/refusal'
import { explain } from '../server/failure'

export const STATUS: Record<RefusalCode, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  throttled: 429,
  unavailable: 503,
}

export const problemSchema = z
  .object({
    title: z.string(),
    status: z.int(),
    code: z.string().describe(`${Object.keys(STATUS).join(', ')} or internal.`),
    detail: z.string().describe('Names the cause, and is fit to show.'),
    cause: messageSchema.optional(),
    errors: z.array(z.object({ field: z.string(), message: z.string() })),
  })
  .meta({ id: 'Problem' })

/** Gives any failure as `application/problem+json`. An unexpected one is logged, and its details stay on the server. */
export function problemResponse(error: unknown): Response {
  if (error instanceof HTTPException && error.status < 500)
    return respondWithProblem(error.status, 'invalid', verbatim(error.message))
  const refusal = explain(error)
  if (refusal) return respondWithProblem(STATUS[refusal.code], refusal.code, refusal.detail, refusal.problems)
  return respondWithProblem(500, 'internal', msg('api.serverFailedDo'))
}

export function respondWithProblem(status: number, code: string, cause: Message, problems: Problem[] = []): Response {
  const errors = problems.map(({ field, message }) => ({ field, message: say(message) }))
  const headers = new Headers({
    'content-type': 'application/problem+json',
    'cache-control': 'no-store',
    'access-control-allow-origin': '*',
  })
  if (status === 401) headers.set('www-authenticate', 'Bearer')
  if (status === 503) headers.set('retry-after', '2')
  const body = { title: STATUS_CODES[status], status, code, detail: say(cause), cause, errors }
  return new Response(JSON.stringify(body), { status, headers })
}

import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { type Result, statusOf } from './action'

// A page that a browser has kept can outlast an upgrade, after which a server action has another id. So what a
// reading page sends goes to a plain route, which answers its script in JSON and a browser without one in a page.

/** Far more than any such form's fields can hold. */
const MAX_BYTES = 200_000

/** Reads a posted form. One that cannot be read is empty, so that validation names what is missing. */
export async function readPostedForm(request: Request): Promise<FormData> {
  const { headers } = request
  if (!['same-origin', null].includes(headers.get('sec-fetch-site')))
    throw new Refusal('forbidden', msg('request.anotherSiteCannot'))
  if (!(Number(headers.get('content-length') ?? Number.NaN) <= MAX_BYTES))
    throw new Refusal('too-large', msg('request.formTooLong'))
  return request.formData().catch(() => new FormData())
}

interface WithoutScript<Value> {
  /** The page to go to after a success. */
  go(value: Value): string
  /** Words a refusal, by default as it is. */
  refused?(message: string): string
}

export function answerPost<Value>(
  request: Request,
  result: Result<Value>,
  { go, refused = String }: WithoutScript<Value>,
): Response {
  const headers = { 'cache-control': 'no-store' }
  const status = result.ok ? 200 : statusOf(result)
  if (request.headers.get('accept') === 'application/json') return Response.json(result, { status, headers })
  if (result.ok) return new Response(null, { status: 303, headers: { ...headers, location: go(result.value) } })
  return new Response(refused(result.message), { status, headers })
}

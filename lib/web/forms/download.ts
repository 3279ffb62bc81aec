import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { asMember, statusOf } from './action'

/** Answers with the file that `make` gives for the signed-in member. It is costly, so no other site may start it. */
export async function asDownload(request: Request, make: (actor: Actor) => Promise<Response>): Promise<Response> {
  const result = await asMember((actor) => {
    if (['same-origin', 'none', null].includes(request.headers.get('sec-fetch-site'))) return make(actor)
    throw new Refusal('forbidden', msg('request.startDownloadFrom'))
  })
  if (result.ok) return result.value
  return new Response(result.message, { status: statusOf(result), headers: { 'cache-control': 'no-store' } })
}

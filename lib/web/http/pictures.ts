import type { IncomingMessage, ServerResponse } from 'node:http'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { publishedPicture } from '../../server/published/picture'
import { privatePicture } from '../../server/readers/read-private'
import { actorOfCookie } from '../auth/cookie-session'

const FOR_GOOD = 'public, max-age=31536000, immutable'

/** Sends a picture: a published one to anyone, and any other only to a member who may see it. */
export async function servePicture(request: IncomingMessage, response: ServerResponse, name: string): Promise<void> {
  const published = await publishedPicture(name)
  const actor = published ? null : await actorOfCookie(request.headers.cookie ?? '')
  const bytes = published ?? (actor && (await privatePicture(actor, name)))
  if (!bytes) throw new Refusal('not-found', msg('reader.thereIsNothingAtThis'))
  const headers = {
    'content-type': name.endsWith('.png') ? 'image/png' : 'image/jpeg',
    'content-length': bytes.length,
    'cache-control': published ? FOR_GOOD : 'private, no-store',
    'access-control-allow-origin': '*',
  }
  response.writeHead(200, headers).end(bytes)
}

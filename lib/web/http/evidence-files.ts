import type { IncomingMessage, ServerResponse } from 'node:http'
import { STATUS } from '../../api/problem'
import { msg, say } from '../../domain/messages/message'
import { readEvidenceFile } from '../../server/evidence/read-file'
import { explain } from '../../server/failure'
import { actorOfTicket, ticketOf } from '../auth/cookie-session'

export const FILE_PATH = /^\/desk\/rulesets\/([\w-]+)\/evidence\/([\w-]+)\/(picture|original)(?:\?|$)/

/** Sends an item's picture or original. An original is always a download, so that it cannot run as a page here. */
export async function serveEvidenceFile(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const [, ruleset = '', evidence = '', asked] = FILE_PATH.exec(request.url ?? '') ?? []
  const form = asked === 'picture' ? 'picture' : 'original'
  response
    .setHeader('cache-control', 'private, no-store')
    .setHeader('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'; sandbox")
  try {
    const actor = await actorOfTicket(await ticketOf(request))
    const { name, bytes } = await readEvidenceFile(actor, { ruleset, evidence, form })
    const encoded = encodeURIComponent(name).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
    const download = {
      'content-type': 'application/octet-stream',
      'content-disposition': `attachment; filename*=UTF-8''${encoded}`,
    }
    response.writeHead(200, form === 'picture' ? { 'content-type': 'image/jpeg' } : download).end(bytes)
  } catch (error) {
    const refusal = explain(error)
    response
      .writeHead(refusal ? STATUS[refusal.code] : 500, { 'content-type': 'text/plain; charset=utf-8' })
      .end(say(refusal?.detail ?? msg('request.serverFailedRead')))
  }
}

import type { IncomingMessage, ServerResponse } from 'node:http'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { readProgress } from '../../server/jobs/list-jobs'
import { ticketOf } from '../auth/cookie-session'

/**
 * Sends the progress of a member's own jobs. It trusts the cookie without asking the database, which a job may be
 * holding. An ended session so learns only whether its member has work under way.
 */
export async function serveProgress(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const ticket = await ticketOf(request)
  if (!ticket) throw new Refusal('unauthenticated', msg('account.youSignedOut'))
  const jobs = await readProgress({ kind: 'person', id: ticket.id })
  response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'private, no-store' })
  response.end(JSON.stringify(jobs))
}

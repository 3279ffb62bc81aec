import { verbatim } from '../../domain/messages/message'
import type { Job } from '../db/generated/client'
import { db, fromJson } from '../db/installation'
import { type Attempt, claim, end, keepLease, postpone } from '../queue/lease'
import type { StoredLetter } from './outbox'
import { blameFor, connectTo, type MailServer, type SmtpError } from './smtp'

const MINUTE = 60_000
/** The waits between attempts: about three days in all. */
const BACKOFF_MINUTES = [1, 2, 5, 15, 60, 180, 360, 720, 1440, 1440]
const BATCH = 50

/** A server that refused the password is left alone for this long, since many lock an account after a few tries. */
const PAUSE_MS = 15 * MINUTE
/** By the server's address, with its password. */
const pausedUntil = new Map<string, number>()

/** Sends the mail that is due. Each is claimed first, so two processes never both send it. */
export async function deliverMail({ url, from }: MailServer, now = new Date()): Promise<void> {
  if (now.getTime() < (pausedUntil.get(url) ?? 0)) return
  const due = await db().job.findMany({
    where: { kind: 'mail', dueAt: { lte: now } },
    orderBy: { queuedAt: 'asc' },
    take: BATCH,
  })
  if (due.length === 0) return
  const transport = await connectTo(url)
  const send = async (attempt: Attempt, { recipient, subject, body }: StoredLetter): Promise<SmtpError | null> => {
    const release = keepLease(() => ({ ...attempt, isRunning: true, progress: null }))
    // The id is the same in each attempt, so that a mail program can drop a second copy.
    const messageId = `<${attempt.id}@${/@([^\s>]+)/.exec(from)?.[1]}>`
    const to = { name: '', address: recipient }
    return transport
      .sendMail({ from, to, subject, text: body, messageId, headers: { 'Auto-Submitted': 'auto-generated' } })
      .then(
        () => null,
        (error: SmtpError) => error,
      )
      .finally(release)
  }

  // Once the server itself has failed, the other mails would fail in the same way, and are not offered to it.
  let serverError: SmtpError | null = null
  try {
    for (const mail of due) {
      const attempt = await claim(mail)
      if (!attempt) continue
      const error: SmtpError | null = serverError ?? (await send(attempt, fromJson(mail.letter)))
      if (error) await recordFailure(mail, attempt, error, now)
      else await db().job.deleteMany({ where: { id: mail.id } })
      if (error && blameFor(error) === 'server') serverError = error
      if (error?.code === 'EAUTH') pausedUntil.set(url, now.getTime() + PAUSE_MS)
    }
  } finally {
    transport.close()
  }
}

async function recordFailure(mail: Job, attempt: Attempt, error: SmtpError, now: Date): Promise<void> {
  const cause = verbatim(error.message.slice(0, 300))
  const minutes = BACKOFF_MINUTES[mail.attempts]
  if (minutes !== undefined && blameFor(error) !== 'recipient') {
    await postpone(attempt, new Date(now.getTime() + minutes * MINUTE), cause)
    return
  }
  // The body may hold a link's secret.
  const letter = { ...fromJson<StoredLetter>(mail.letter), body: '' }
  if (await end(db(), attempt, cause)) await db().job.updateMany({ where: { id: mail.id }, data: { letter } })
}

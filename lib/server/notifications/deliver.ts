import type { OutgoingMail } from '../db/generated/client'
import { db } from '../db/installation'

export interface MailServer {
  url: string
  from: string
}

const MINUTE = 60_000
/** The waits between attempts: about three days in all. */
const BACKOFF_MINUTES = [1, 2, 5, 15, 60, 180, 360, 720, 1440, 1440]
const KEPT_MS = 30 * 24 * 60 * MINUTE
const TIMEOUT_MS = 15_000

/** Sends what is due. Each mail is claimed first by moving its due time, so two processes never both send it. */
export async function deliverMail({ url, from }: MailServer, now = new Date()): Promise<void> {
  const due = await db().outgoingMail.findMany({
    where: { dueAt: { lte: now } },
    orderBy: { queuedAt: 'asc' },
    take: 50,
  })
  if (due.length === 0) return
  await db().outgoingMail.deleteMany({ where: { dueAt: null, queuedAt: { lt: new Date(now.getTime() - KEPT_MS) } } })
  const timeouts = `connectionTimeout=${TIMEOUT_MS}&greetingTimeout=${TIMEOUT_MS}&socketTimeout=${TIMEOUT_MS}`
  const { createTransport } = await import('nodemailer')
  const transport = createTransport(`${url}${url.includes('?') ? '&' : '?'}${timeouts}`)

  for (const mail of due) {
    const { id, attempts, recipient, subject, body } = mail
    const dueAt = new Date(now.getTime() + (BACKOFF_MINUTES[attempts] ?? 1) * MINUTE)
    const { count } = await db().outgoingMail.updateMany({
      where: { id, attempts },
      data: { attempts: attempts + 1, dueAt },
    })
    if (count === 0) continue
    try {
      await transport.sendMail({
        from,
        to: { name: '', address: recipient },
        subject,
        text: body,
        // The same in each attempt, so that a mail program can drop a second copy.
        messageId: `<${id}@${/@([^\s>]+)/.exec(from)?.[1]}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      })
      await db().outgoingMail.deleteMany({ where: { id } })
    } catch (error) {
      if (!(await recordFailure(mail, error as SmtpError))) break
    }
  }
  transport.close()
}

interface SmtpError extends Error {
  command?: string
  responseCode?: number
}

/** A refused recipient is final; a wrong password or sender can be fixed. Gives whether the server answered at all. */
async function recordFailure(
  { id, attempts }: OutgoingMail,
  { message, command, responseCode }: SmtpError,
): Promise<boolean> {
  const isFinal = attempts >= BACKOFF_MINUTES.length || (command === 'RCPT TO' && (responseCode ?? 0) >= 500)
  // The body may hold a link's secret.
  const data = { lastError: message.slice(0, 300), ...(isFinal && { dueAt: null, body: '' }) }
  await db().outgoingMail.updateMany({ where: { id }, data })
  return responseCode !== undefined
}

import type { Transporter } from 'nodemailer'

export interface MailServer {
  url: string
  from: string
}

/** What nodemailer adds to an error. */
export interface SmtpError extends Error {
  code?: string
  command?: string
  response?: string
  responseCode?: number
}

/** In milliseconds. RFC 5321 gives a server ten minutes to accept a message, and giving up sooner sends it twice. */
const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 30_000, socketTimeout: 600_000 }

/** The enhanced status of RFC 3463, as in "550 5.1.1 No such user". */
const ENHANCED_STATUS = /^\d{3}[ -](\d\.\d+\.\d+)\b/
/** No such mailbox, no such domain, bad syntax, moved away, a domain that takes no mail, and a closed mailbox. */
const BAD_RECIPIENT = ['5.1.1', '5.1.2', '5.1.3', '5.1.6', '5.1.10', '5.2.1']
/** The plain codes for a mailbox that is unavailable, is elsewhere, or has a name that is not allowed. */
const MAILBOX_CODES = [550, 551, 553]
/** Servers use those codes for their objections to a sender too, and only the words tell. */
const ABOUT_THE_SENDER = /sender|from address|relay|auth|spam|block|blacklist|policy|denied|quota|limit/i

/** A timeout that the address sets counts before ours. */
export async function connectTo(url: string): Promise<Transporter> {
  const address = new URL(url)
  for (const [name, value] of Object.entries(TIMEOUTS))
    if (!address.searchParams.has(name)) address.searchParams.set(name, String(value))
  const { default: nodemailer } = await import('nodemailer')
  return nodemailer.createTransport(address.href)
}

/**
 * Says what a failure is about. Only a bad `recipient` is final. With the `server`, no mail can be sent just now. With
 * the `mail`, this one may go later, and others may go now.
 */
export function blameFor({ command, response = '', responseCode = 0 }: SmtpError): 'recipient' | 'server' | 'mail' {
  if (command === 'DATA' || command === 'API') return 'mail'
  if (command !== 'RCPT TO') return 'server'
  const status = ENHANCED_STATUS.exec(response)?.[1]
  const isBad = status
    ? BAD_RECIPIENT.includes(status)
    : MAILBOX_CODES.includes(responseCode) && !ABOUT_THE_SENDER.test(response.replace(/\S+@\S+/g, ''))
  return isBad ? 'recipient' : 'mail'
}

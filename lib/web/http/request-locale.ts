import type { IncomingMessage } from 'node:http'
import { parseAccept } from 'hono/utils/accept'
import { PROGRESS_PATH } from '@/lib/domain/jobs'
import { readingLocale } from '../../domain/ledger/reading-locale'
import { firstOffered, splitLanguage } from '../../domain/messages/languages'
import { DEFAULT_LANGUAGE } from '../../domain/messages/locale'
import '../../server/locale'
import { memberOfTicket } from '../../server/members/sign-in'
import { publishedRuleset } from '../../server/published/rulesets'
import { ticketOf } from '../auth/cookie-session'

/** The pages for members, and what those pages call. */
const MEMBER_PATH = /^\/(?:desk|sign-in|join|forgot-password|api\/auth)(?:[/?]|$)/

/** The public forms and what they post to, which Next serves. It captures the ruleset. */
const FORM_PATH = /^\/faq\/([\w-]+)\/(?:ask|briefing|questions|feedback)(?:\?|$)/

/**
 * Gives the locale to answer a request in. For anything public that follows from the address alone, so that the answer
 * can be cached. A member gets the one that they chose, or else their browser's.
 */
export async function localeOfRequest(request: IncomingMessage): Promise<string> {
  const { language, rest } = splitLanguage(request.url ?? '')
  // That has no words, and must be answered while a job holds the database.
  if (rest === PROGRESS_PATH) return language
  if (MEMBER_PATH.test(rest)) return localeOfMember(request)
  const slug = FORM_PATH.exec(rest)?.[1]
  return slug ? readingLocale(await publishedRuleset(slug).catch(() => undefined), language) : language
}

async function localeOfMember(request: Pick<IncomingMessage, 'headers'>): Promise<string> {
  const { cookie, 'accept-language': accepted = '' } = request.headers
  const ticket = cookie ? await ticketOf(request) : null
  // If the database is away, the page says so itself.
  const member = ticket && (await memberOfTicket(ticket).catch(() => null))
  const wanted = parseAccept(accepted).flatMap(({ type, q }) => (q > 0 ? type : []))
  return firstOffered([member?.locale, ...wanted]) ?? DEFAULT_LANGUAGE
}

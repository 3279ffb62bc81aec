import { z } from 'zod'
import { verbatim } from './messages/message'
import { type Problem, Refusal } from './refusal'

/** The field of a form, and of its refusal, that holds the question. */
export const CONFIRMED = 'confirmed'

/**
 * The question that the member has answered with yes. A form sends it empty at first, and then is asked. A caller with
 * nobody to ask leaves it out, and goes ahead.
 */
export const confirmedSchema = z.string().optional()

/** Refuses with the question, unless that very one was answered. So a consequence that arose meanwhile is asked anew. */
export function requireConfirmed(confirmed: string | undefined, question: string): void {
  // A browser sends a form's line breaks as CR LF.
  if (confirmed === undefined || confirmed.replaceAll('\r\n', '\n') === question) return
  throw new Refusal('conflict', verbatim(question), [{ field: CONFIRMED, message: verbatim(question) }])
}

/** The question that a refusal asks, if it asks one. */
export function questionIn(problems: Problem<string>[]): string | undefined {
  return problems.find(({ field }) => field === CONFIRMED)?.message
}

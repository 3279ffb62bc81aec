import { dayOf } from '../../domain/dates/days'
import { mailAddressIn } from '../../domain/evidence/pin'
import type { View } from '../../domain/ledger/view'
import type { Query, Results } from '../../domain/search/search'
import { oneLine } from '../../domain/text'
import { db } from '../db/installation'
import { inPassing } from './in-passing'

// Anyone's search can add a row, so the table is bounded. A shorter query is only the start of a word.
const MIN_LENGTH = 3
const MAX_LENGTH = 200
const MAX_KEPT = 2000
/** Seven digits, as in "044 123 45 67". */
const PHONE_NUMBER = /(\d[\s/.-]?){7}/

/**
 * Counts a search of the whole FAQ that found no answer. Only its words and the day are kept, and not even those if
 * they hold a mail address or what may be a phone number. Past the limit, the least asked give way.
 */
export async function countUnanswered(view: View, asked: Query, { isUnanswered }: Results): Promise<void> {
  const { authority, section, term, page, status = 'current' } = asked
  const words = oneLine(asked.text).toLowerCase()
  const isNarrowed = authority || section || term || page || status !== 'current' || (view.past && !view.past.pack)
  if (!isUnanswered || isNarrowed || words.length < MIN_LENGTH || words.length > MAX_LENGTH) return
  if (mailAddressIn(words) || PHONE_NUMBER.test(words)) return
  await inPassing(() => count(view, words))
}

async function count(view: View, words: string): Promise<void> {
  const day = dayOf(new Date())
  const [row] = await db().$queryRaw<{ rulesetId: string; count: number }[]>`
    INSERT INTO "UnansweredQuery" ("rulesetId", "words", "count", "lastAsked")
    SELECT "id", ${words}, 1, ${day} FROM "Ruleset" WHERE "slug" = ${view.slug}
    ON CONFLICT ("rulesetId", "words") DO UPDATE SET "count" = "UnansweredQuery"."count" + 1, "lastAsked" = ${day}
    RETURNING "rulesetId", "count"`
  if (row?.count !== 1) return
  await db().$executeRaw`
    DELETE FROM "UnansweredQuery" WHERE "rulesetId" = ${row.rulesetId} AND "words" IN (
      SELECT "words" FROM "UnansweredQuery" WHERE "rulesetId" = ${row.rulesetId} AND "words" <> ${words}
      ORDER BY "count" DESC, "lastAsked" DESC OFFSET ${MAX_KEPT - 1})`
}

import { indexBy } from '@/lib/domain/index-by'
import { dayOf } from '../../domain/dates/days'
import type { View } from '../../domain/ledger/view'
import { keptWords } from '../../domain/review/kept-words'
import type { Query, Results } from '../../domain/search/search'
import { db } from '../db/installation'
import { inPassing } from './in-passing'

/** Anyone's search can add a row, so the table is bounded for each ruleset, and so is what waits to be written. */
const MAX_KEPT = 2000
/** About half of all searches end in doubt, so their counts are gathered for this long and written together. */
const GATHER_MS = 1000

/** What to add to one query's row. `unsure` is a part of `count`. */
export interface Counted {
  slug: string
  words: string
  count: number
  unsure: number
}

const waiting = new Map<string, Counted>()

/** Counts a search that ended in doubt, as `unsure` or `none`. Only its words and the day are kept. */
export function countUnanswered(view: View, asked: Query, results: Results): void {
  const words = results.confidence === 'answered' ? null : keptWords(view, asked, results)
  if (!words || waiting.size >= MAX_KEPT) return
  if (waiting.size === 0) setTimeout(writeCounts, GATHER_MS).unref()
  const key = `${view.slug} ${words}`
  const { count = 0, unsure = 0 } = waiting.get(key) ?? {}
  waiting.set(key, {
    slug: view.slug,
    words,
    count: count + 1,
    unsure: unsure + Number(results.confidence === 'unsure'),
  })
}

/** Writes the counts that have been gathered. During an outage they are dropped. */
export async function writeCounts(): Promise<void> {
  const rows = [...waiting.values()]
  waiting.clear()
  if (rows.length > 0) await inPassing(() => addCounts(rows))
}

/** Adds to queries' rows, and makes those that are missing. Past the limit, the least asked of the others give way. */
export async function addCounts(rows: Counted[]): Promise<void> {
  const given = JSON.stringify(rows)
  // In a fixed order, so that two processes cannot wait for each other's rows.
  await db().$executeRaw`
    INSERT INTO "UnansweredQuery" ("rulesetId", "words", "count", "unsure", "lastAsked")
    SELECT "id", "words", "count", "unsure", ${dayOf(new Date())}::text
    FROM jsonb_to_recordset(${given}::text::jsonb) AS r("slug" text, "words" text, "count" int, "unsure" int)
    JOIN "Ruleset" USING ("slug") ORDER BY "id", "words"
    ON CONFLICT ("rulesetId", "words") DO UPDATE SET "lastAsked" = EXCLUDED."lastAsked",
      "count" = "UnansweredQuery"."count" + EXCLUDED."count", "unsure" = "UnansweredQuery"."unsure" + EXCLUDED."unsure"`
  for (const [slug, ofRuleset] of indexBy(rows, (row) => [row.slug])) {
    const words = JSON.stringify(ofRuleset.map((row) => row.words))
    await db().$executeRaw`
      DELETE FROM "UnansweredQuery" WHERE ("rulesetId", "words") IN (
        SELECT "rulesetId", "words" FROM "UnansweredQuery" AS q JOIN "Ruleset" ON "id" = "rulesetId"
        WHERE "slug" = ${slug} AND "words" NOT IN (SELECT jsonb_array_elements_text(${words}::text::jsonb))
        ORDER BY q."count" DESC, "lastAsked" DESC OFFSET ${MAX_KEPT - ofRuleset.length})`
  }
}

import { z } from 'zod'
import { parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { keptWords } from '../../domain/review/kept-words'
import { MAX_QUERY_LENGTH } from '../../domain/search/search'
import { db } from '../db/installation'
import { addCounts } from '../published/count-unanswered'
import { asOf, whenSchema } from '../published/past'
import { publishedRuleset } from '../published/rulesets'
import { searchRulings } from '../published/search'

/** Only a ruling among the first results can be judged, which bounds the rows that strangers can add. */
const MAX_PLACE = 10

const schema = z.strictObject({
  ruleset: z.string(),
  event: whenSchema.shape.event,
  text: z.string().max(MAX_QUERY_LENGTH),
  ruling: z.string(),
  didAnswer: z.boolean(),
})

/** Counts a reader's word that a ruling did or did not answer a search. Nothing is stored of who gave it, not even for a limit. */
export async function giveFeedback(input: z.input<typeof schema>): Promise<void> {
  const { ruleset, event, text, ruling, didAnswer } = parseInput(schema, input)
  const view = await asOf(await publishedRuleset(ruleset), { event })
  const asked = { text, size: MAX_PLACE, foldsSame: true }
  const results = searchRulings(view, asked)
  const words = keptWords(view, asked, results)
  if (!words || !results.rulings.slice(0, MAX_PLACE).some(({ id }) => id === ruling))
    throw new Refusal('not-found', msg('search.notAmongResults'))

  await addCounts([{ slug: view.slug, words, count: 0, unsure: 0 }])
  await db().$executeRaw`
    INSERT INTO "SearchFeedback" ("rulesetId", "words", "ruling", "helped", "failed")
    SELECT "id", ${words}, ${ruling}, ${Number(didAnswer)}, ${Number(!didAnswer)} FROM "Ruleset" WHERE "slug" = ${view.slug}
    ON CONFLICT ("rulesetId", "words", "ruling") DO UPDATE SET
      "helped" = "SearchFeedback"."helped" + EXCLUDED."helped", "failed" = "SearchFeedback"."failed" + EXCLUDED."failed"`
}

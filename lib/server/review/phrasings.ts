import { z } from 'zod'
import { Refusal } from '@/lib/domain/refusal'
import { parseInput } from '../../domain/input'
import { isCurrent } from '../../domain/ledger/ruling'
import { rulingIn } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { allPhrasings, phrasedAs } from '../../domain/search/phrasings'
import { MAX_QUERY_LENGTH } from '../../domain/search/search'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { writeCounts } from '../published/count-unanswered'
import { writeRuleset } from '../scope'

const schema = z.strictObject({
  ruleset: z.string(),
  ruling: z.string(),
  words: z
    .string()
    .min(1)
    .max(2 * MAX_QUERY_LENGTH),
})
const addSchema = schema.extend({
  /** The ruling's revision that the archivist read. */
  revision: z.int(),
})

/**
 * Says that a ruling answers a query from the desk's list, which it then leaves. Search follows at once. It needs no
 * vote, and is ledgered, so the query's words become public.
 */
export async function addPhrasing(actor: Actor, input: z.input<typeof addSchema>): Promise<void> {
  const { ruleset, ruling: id, revision, words } = parseInput(addSchema, input)
  await writeCounts()
  await writeRuleset(actor, ruleset, 'edit-register', async (scope) => {
    const { tx, rulesetId, view } = scope
    const ruling = rulingIn(view, id)
    if (!isCurrent(ruling) || ruling.revision !== revision)
      throw new Refusal('conflict', msg('search.rulingChanged', { id: ruling.id }))
    const earlier = phrasedAs(view, words)
    const { count } = await tx.unansweredQuery.deleteMany({ where: { rulesetId, words } })
    if (earlier?.ruling === ruling && !earlier.isOutdated) return
    // A colleague has dealt with it meanwhile, and what they chose was not on this archivist's page.
    if (count === 0) throw new Refusal('conflict', msg('search.alreadyDealtWith', { id: earlier?.ruling.id ?? 'none' }))

    const replaced = earlier ? [{ ruling: earlier.ruling.id, text: earlier.text, isRemoved: true as const }] : []
    const phrasings = [...replaced, { ruling: ruling.id, text: words }]
    await appendToLedger(scope, { kind: 'register', reason: msg('reason.addedPhrasing', { id: ruling.id }), phrasings })
    await log(scope, 'search.phrase', { ruling: ruling.id })
  })
}

/** Takes a phrasing out of search. The ledger keeps its words. */
export async function removePhrasing(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { ruleset, ruling, words } = parseInput(schema, input)
  await writeRuleset(actor, ruleset, 'edit-register', async (scope) => {
    if (!allPhrasings(scope.view).some((phrased) => phrased.ruling.id === ruling && phrased.text === words)) return
    const phrasings = [{ ruling, text: words, isRemoved: true as const }]
    await appendToLedger(scope, { kind: 'register', reason: msg('reason.removedPhrasing', { id: ruling }), phrasings })
    await log(scope, 'search.unphrase', { ruling })
  })
}

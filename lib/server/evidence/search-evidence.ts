import { z } from 'zod'
import type { Item } from '../../domain/evidence/item'
import { line, parseInput } from '../../domain/input'
import { type Page, pageOf } from '../../domain/paging'
import { type Actor, may } from '../../domain/permissions'
import { looseSnippet } from '../../domain/search/loose'
import { MAX_QUERY_LENGTH } from '../../domain/search/search'
import type { MarkedText } from '../../domain/search/snippet'
import { readRuleset, type Scope } from '../scope'
import { headingIn, loadItem } from './item'

const MAX_HITS = 500
const PAGE_SIZE = 20

const schema = z.strictObject({
  ruleset: z.string(),
  query: line('label.search', MAX_QUERY_LENGTH),
  /** Search held text alone. */
  library: z.boolean().default(false),
  page: z.unknown().optional(),
})

export interface EvidenceHit extends Pick<Item, 'id' | 'kind' | 'author' | 'date' | 'printingId'> {
  heading: string
  snippet: MarkedText[]
}

/** Searches in English and German, with or without umlauts. A referee's search is of the library alone. */
export async function searchEvidence(actor: Actor, input: z.input<typeof schema>): Promise<Page<EvidenceHit>> {
  const { ruleset, query, library, page: wanted } = parseInput(schema, input)
  const scope = await readRuleset(actor, ruleset, 'read-library')
  const isLibrary = library || !may(scope.rights, 'read-evidence')
  const page = pageOf(query ? await findIds(scope, query, isLibrary) : [], wanted, PAGE_SIZE)

  const items: EvidenceHit[] = []
  for (const id of page.items) {
    const item = await loadItem(scope, id)
    const { kind, author, date, printingId } = item
    const snippet = looseSnippet([item.text, item.translation].join('\n'), query)
    items.push({ id, kind, author, date, printingId, snippet, heading: await headingIn(scope, item) })
  }
  return { ...page, items }
}

async function findIds({ tx, rulesetId }: Scope, query: string, isLibrary: boolean): Promise<string[]> {
  const byWord = await tx.$queryRaw<{ id: string }[]>`
    SELECT "id" FROM "Evidence", (
      SELECT websearch_to_tsquery('english', fold_text(${query})) || websearch_to_tsquery('german', fold_german(${query})) AS asked
    ) query
    WHERE "rulesetId" = ${rulesetId} AND NOT "isSplit" AND "kind" <> 'source' AND ("kind" = 'page' OR NOT ${isLibrary})
      AND "words" @@ asked
      AND NOT EXISTS (SELECT FROM "Printing" p WHERE p."id" = "printingId" AND p."mergedInto" IS NOT NULL)
    ORDER BY ts_rank("words", asked, 1) DESC, "serial" LIMIT ${MAX_HITS}`
  // German joins words: "wagen" is in "Streitwagen". Quotes or a minus say that whole words are meant.
  const hasOperators = /"|(^|\s)-/.test(query)
  const parts = byWord.length > 0 || hasOperators ? [] : (query.match(/[\p{L}\p{N}]{3,}/gu) ?? [])
  if (parts.length === 0) return byWord.map(({ id }) => id)

  const byPart = await tx.$queryRaw<{ id: string }[]>`
    SELECT "id" FROM "Evidence", (
      SELECT array_agg('%' || lexeme || '%') AS stems FROM unnest(to_tsvector('german', fold_german(${parts.join(' ')})))
    ) query
    WHERE "rulesetId" = ${rulesetId} AND NOT "isSplit" AND "kind" <> 'source' AND ("kind" = 'page' OR NOT ${isLibrary})
      AND "words"::text LIKE ALL (stems)
      AND NOT EXISTS (SELECT FROM "Printing" p WHERE p."id" = "printingId" AND p."mergedInto" IS NOT NULL)
    ORDER BY "serial" LIMIT ${MAX_HITS}`
  return byPart.map(({ id }) => id)
}

import { z } from 'zod'
import type { View } from '@/lib/domain/ledger/view'
import { CONFIDENCES } from '@/lib/domain/search/confidence'
import { datasetErratum } from '../../domain/dataset/build'
import { datasetRulingSchema, datasetSchema } from '../../domain/dataset/schema'
import { zodError } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { endOfSuccession } from '../../domain/precedent/relations'
import { invalid } from '../../domain/refusal'
import type { Filed } from '../../domain/register/items'
import { findItem, requireAuthority } from '../../domain/register/lookup'
import { MAX_QUERY_LENGTH, type Query, STATUS_FILTERS } from '../../domain/search/search'
import type { MarkedText } from '../../domain/search/snippet'
import { countUnanswered } from '../../server/published/count-unanswered'
import { asOf, whenSchema } from '../../server/published/past'
import { searchRulings } from '../../server/published/search'
import { forAnyone, rulesetFor, viewTag } from '../public-read'
import { answers, router, rulesetParams } from '../router'

const flag = z.enum(['true', 'false']).optional()
export const searchQuery = whenSchema.extend({
  q: z.string().max(MAX_QUERY_LENGTH).describe('Words, an id or a citation.'),
  limit: z.coerce.number<string>(zodError('api.limitOutOfRange')).int().min(1).max(100).default(20),
  authority: z.string().optional().describe('Only the rulings of this authority.'),
  section: z.string().optional().describe('Only those in the section with this id, or below it.'),
  term: z.string().optional().describe('Only those that concern the term with this id.'),
  status: z
    .enum(STATUS_FILTERS, zodError('api.statusMustOne', { statusFilters: STATUS_FILTERS.join(', ') }))
    .optional(),
  retired: flag.describe('The same as the status "all".'),
  typing: flag.describe('The query is still being typed, so it is not counted if it ends in doubt.'),
})

const excerpt = {
  snippet: z.string(),
  marks: z.array(z.array(z.int())).describe('Where the snippet’s matching words start and end.'),
}
const found = z.object({
  total: z.int(),
  results: z.array(
    datasetRulingSchema
      .pick({ id: true, question: true, verdict: true, status: true, authority: true, underReview: true })
      .extend(excerpt),
  ),
  errata: z
    .array(
      datasetSchema.shape.errata.element
        .pick({ id: true, publication: true, pages: true, title: true })
        .extend(excerpt),
    )
    .describe('The errata that match. "total" does not count them.'),
  retired: z
    .object({ id: z.string(), successor: z.string().nullable() })
    .nullable()
    .describe('The best match, if it was left out for being retired. Its successor then comes first.'),
  confidence: z
    .enum(CONFIDENCES)
    .describe(
      'With "answered", the first result is taken for the answer. With "unsure", the results are only related. With "none", nothing is close.',
    ),
  unanswered: z.boolean().describe('The confidence is "none".'),
  term: z.string().nullable().describe('The id of the term that the query is a name of.'),
})

export const searching = router()

searching.openapi(
  {
    method: 'get',
    tags: ['Reading'],
    ...forAnyone,
    path: '/rulesets/{ruleset}/search',
    summary: 'Search the rulings',
    request: { params: rulesetParams, query: searchQuery },
    responses: answers('The best matches first.', found),
  },
  async (context) => {
    const latest = await rulesetFor(context, context.req.valid('param').ruleset)
    const { body, etag } = await answerSearch(latest, context.req.valid('query'))
    return context.json(body, 200, { etag })
  },
)

/** Searches, counts the query if it ends in doubt, and gives the answer with its ETag. */
export async function answerSearch(
  latest: View,
  given: z.output<typeof searchQuery>,
): Promise<{ body: z.output<typeof found>; etag: string }> {
  const view = await asOf(latest, given)
  const { register } = view
  const asked: Query = {
    text: given.q,
    size: given.limit,
    authority: given.authority ? requireAuthority(register, given.authority) : undefined,
    section: requireItem(register.sections, 'section', given.section),
    term: requireItem(register.terms, 'term', given.term),
    status: given.status ?? (given.retired === 'true' ? 'all' : 'current'),
  }
  const all = searchRulings(view, asked)
  if (given.typing !== 'true') countUnanswered(view, asked, all)

  const { hits, retired, confidence } = all
  const results = hits.items.map(({ ruling: { id, content, underReview }, snippet }) => ({
    id,
    question: content.question,
    verdict: content.verdict,
    status: content.status.state,
    authority: requireAuthority(register, content.authority).id,
    underReview: underReview.length > 0,
    ...flattenSnippet(snippet),
  }))
  const errata = all.errata.items.map(({ subject, snippet }) => {
    const { id, publication, pages, title } = datasetErratum(view, subject)
    return { id, publication, pages, title, ...flattenSnippet(snippet) }
  })
  const end = retired && endOfSuccession(view, retired)
  const lead = retired && { id: retired.id, successor: end && end !== retired ? end.id : null }
  const unanswered = confidence === 'none'
  return {
    body: { total: hits.total, results, errata, retired: lead, confidence, unanswered, term: all.term?.id ?? null },
    etag: viewTag(latest.head, JSON.stringify(given)),
  }
}

function requireItem<Item extends Filed>(
  items: ReadonlyMap<string, Item>,
  kind: 'section' | 'term',
  id?: string,
): Item | undefined {
  const item = findItem(items, id ?? '')
  if (id && !item) throw invalid(kind, msg('api.rulesetNoId', { kind, id }))
  return item
}

function flattenSnippet(parts: MarkedText[]): { snippet: string; marks: number[][] } {
  const joined = { snippet: '', marks: [] as number[][] }
  for (const { text, match } of parts) {
    if (match) joined.marks.push([joined.snippet.length, joined.snippet.length + text.length])
    joined.snippet += text
  }
  return joined
}

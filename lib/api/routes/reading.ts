import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { policySchema } from '../../domain/council/policy'
import { datasetErratum, datasetRuling } from '../../domain/dataset/build'
import { type Dataset, datasetRulingSchema, datasetSchema } from '../../domain/dataset/schema'
import { rulingIn } from '../../domain/ledger/view'
import { countSections } from '../../domain/precedent/listings'
import { requireAuthority } from '../../domain/register/lookup'
import { sectionPath } from '../../domain/register/sections'
import { releaseIn } from '../../domain/releases/release'
import { toPlainText } from '../../domain/richtext/plain-text'
import { MAX_QUERY_LENGTH } from '../../domain/search/search'
import { datasetText } from '../../server/published/dataset'
import { rulingHistory } from '../../server/published/history'
import { asOf, whenSchema } from '../../server/published/past'
import { releaseText } from '../../server/published/releases'
import { publishedRuleset, publishedRulesets, rulesetOfId } from '../../server/published/rulesets'
import { searchRulings } from '../../server/published/search'
import { forAnyone, viewTag } from '../public-read'
import { answers, router, rulesetParams } from '../router'

const get = { method: 'get' as const, tags: ['Reading'], ...forAnyone }
const rulingSchema = datasetRulingSchema.meta({ id: 'Ruling' })
const rulingParams = z.object({ id: z.string().describe('In any letter case.') })
const authority = z.string().optional().describe('Only the rulings of this authority.')
const summary = z.object({
  slug: z.string(),
  title: z.string(),
  prefix: z.string(),
  sample: z.boolean(),
  sequence: z.int(),
})

export const reading = router()

reading.openapi(
  createRoute({
    ...get,
    path: '/rulesets',
    summary: 'List the rulesets',
    responses: answers('The rulesets.', z.object({ rulesets: z.array(summary) })),
  }),
  async (context) => {
    const rulesets = (await publishedRulesets()).map(({ slug, settings, prefix, isSample, sequence }) => ({
      slug,
      title: settings.title,
      prefix,
      sample: isSample,
      sequence,
    }))
    return context.json({ rulesets }, 200)
  },
)

reading.openapi(
  createRoute({
    ...get,
    path: '/rulesets/{ruleset}',
    summary: 'Read a ruleset’s policy and sections',
    request: { params: rulesetParams },
    responses: answers(
      'The ruleset. A proposal names sections by these ids.',
      summary.extend({
        policy: policySchema,
        sections: z.array(z.object({ id: z.string(), path: z.array(z.string()), rulings: z.int() })),
      }),
    ),
  }),
  async (context) => {
    const view = await publishedRuleset(context.req.valid('param').ruleset)
    const { slug, settings, prefix, isSample, sequence, register } = view
    const sections = countSections(view).map(({ section: { id }, count }) => ({
      id,
      path: sectionPath(register, id).map((section) => section.name),
      rulings: count,
    }))
    return context.json(
      { slug, title: settings.title, prefix, sample: isSample, sequence, policy: settings.policy, sections },
      200,
    )
  },
)

reading.openapi(
  createRoute({
    ...get,
    path: '/rulesets/{ruleset}/dataset',
    summary: 'Download the dataset',
    request: { params: rulesetParams, query: whenSchema.extend({ authority }) },
    responses: answers(
      'Everything published. The same state gives the same bytes.',
      datasetSchema.meta({ id: 'Dataset' }),
    ),
  }),
  async (context) => {
    const query = context.req.valid('query')
    const latest = await publishedRuleset(context.req.valid('param').ruleset)
    const { authority, release: name, date, sequence } = query
    const release =
      name !== undefined && [authority, date, sequence].every((other) => !other) && releaseIn(latest, name)
    const text = release ? await releaseText(latest, release) : datasetText(await asOf(latest, query), authority)
    const etag = release ? `"${release.sha256}"` : viewTag(latest.head, JSON.stringify(query))
    const headers = { 'content-type': 'application/json', etag }
    // The text is serialised already, so the route's type cannot see that it is a dataset.
    return context.body(text, 200, headers) as unknown as ReturnType<typeof context.json<Dataset, 200>>
  },
)

reading.openapi(
  createRoute({
    ...get,
    path: '/rulesets/{ruleset}/search',
    summary: 'Search the rulings',
    request: {
      params: rulesetParams,
      query: whenSchema.extend({
        q: z.string().max(MAX_QUERY_LENGTH).describe('Words, an id or a citation.'),
        limit: z.coerce
          .number<string>('The limit must be a whole number from 1 to 100.')
          .int()
          .min(1)
          .max(100)
          .default(20),
        authority,
        retired: z.enum(['true', 'false']).optional().describe('Include superseded and obsolete rulings.'),
      }),
    },
    responses: answers(
      'The best matches first.',
      z.object({
        total: z.int(),
        results: z.array(
          datasetRulingSchema
            .pick({ id: true, question: true, verdict: true, status: true, authority: true })
            .extend({ underReview: z.boolean(), snippet: z.string() }),
        ),
        errata: z
          .array(
            datasetSchema.shape.errata.element
              .pick({ id: true, publication: true, pages: true, title: true })
              .extend({ snippet: z.string() }),
          )
          .describe('The errata that match. "total" does not count them.'),
      }),
    ),
  }),
  async (context) => {
    const query = context.req.valid('query')
    const view = await asOf(await publishedRuleset(context.req.valid('param').ruleset), query)
    const { hits, errata: corrections } = searchRulings(view, {
      text: query.q,
      size: query.limit,
      authority: query.authority ? requireAuthority(view.register, query.authority) : undefined,
      includeRetired: query.retired === 'true',
    })
    const results = hits.items.map(({ ruling: { id, content, underReview }, snippet }) => ({
      id,
      question: content.question,
      verdict: content.verdict,
      status: content.status.state,
      authority: requireAuthority(view.register, content.authority).id,
      underReview: underReview.length > 0,
      snippet: snippet.map((part) => part.text).join(''),
    }))
    const errata = corrections.items.map(({ subject, snippet }) => {
      const { id, publication, pages, title } = datasetErratum(view, subject)
      return { id, publication, pages, title, snippet: snippet.map((part) => part.text).join('') }
    })
    return context.json({ total: hits.total, results, errata }, 200)
  },
)

reading.openapi(
  createRoute({
    ...get,
    path: '/rulings/{id}',
    summary: 'Read a ruling',
    request: { params: rulingParams, query: whenSchema },
    responses: answers('One element of the dataset’s "rulings".', rulingSchema),
  }),
  async (context) => {
    const { id } = context.req.valid('param')
    const view = await asOf(await rulesetOfId(id), context.req.valid('query'))
    return context.json(datasetRuling(view, rulingIn(view, id)), 200)
  },
)

reading.openapi(
  createRoute({
    ...get,
    path: '/rulings/{id}/history',
    summary: 'Read a ruling’s history',
    request: { params: rulingParams },
    responses: answers(
      'Oldest first.',
      z.object({
        events: z.array(
          z.object({
            sequence: z.int(),
            recordedAt: z.string(),
            reason: z.string(),
            revision: z
              .object({ number: z.int(), status: z.string(), question: z.string().nullable(), answer: z.string() })
              .nullable()
              .describe('Null where the council reaffirmed the ruling.'),
            votes: z
              .array(z.object({ name: z.string(), choice: z.string(), dissent: z.string().optional() }))
              .nullable()
              .describe('Null where it was adopted.'),
          }),
        ),
      }),
    ),
  }),
  async (context) => {
    const { id } = context.req.valid('param')
    const view = await rulesetOfId(id)
    const events = (await rulingHistory(view, rulingIn(view, id))).map(({ revision, decision, ...event }) => ({
      ...event,
      revision: revision && {
        number: revision.number,
        status: revision.content.status.state,
        question: revision.content.question,
        answer: toPlainText(revision.content.answer),
      },
      votes: decision?.votes ?? null,
    }))
    return context.json({ events }, 200)
  },
)

reading.openapi(
  createRoute({
    ...get,
    path: '/schema/dataset.json',
    summary: 'Read the dataset’s JSON Schema',
    responses: answers('A JSON Schema, draft 2020-12.', z.looseObject({})),
  }),
  (context) => context.json({ ...z.toJSONSchema(datasetSchema) } as object, 200),
)

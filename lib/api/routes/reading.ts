import { z } from 'zod'
import { rulingInLanguage } from '@/lib/domain/dataset/in-language'
import { translatedDatasetText } from '@/lib/server/published/dataset'
import { datasetRuling } from '../../domain/dataset/build'
import { type Dataset, datasetRulingSchema, datasetSchema } from '../../domain/dataset/schema'
import { policySchema } from '../../domain/ledger/policy'
import { rulingIn, type View } from '../../domain/ledger/view'
import { countSections } from '../../domain/precedent/listings'
import { sectionPath } from '../../domain/register/sections'
import { releaseIn } from '../../domain/releases/release'
import { toPlainText } from '../../domain/richtext/plain-text'
import { authorityPieces, datasetPieces } from '../../server/published/dataset'
import { rulingHistory } from '../../server/published/history'
import { asOf, whenSchema } from '../../server/published/past'
import { asOfForDownload, releasePieces } from '../../server/published/releases'
import { publishedRulesets } from '../../server/published/rulesets'
import { languageQuery } from '../language'
import { forAnyone, rulesetFor, rulesetOfIdFor, streamOf, viewTag } from '../public-read'
import { answers, router, rulesetParams } from '../router'

const get = { method: 'get' as const, tags: ['Reading'], ...forAnyone }
const rulingSchema = datasetRulingSchema.meta({ id: 'Ruling' })
const rulingParams = z.object({ id: z.string().describe('In any letter case.') })
const datasetQuery = whenSchema.extend(languageQuery.shape).extend({
  authority: z.string().optional().describe('Only the rulings of this authority.'),
})
const summary = z.object({
  slug: z.string(),
  title: z.string(),
  prefix: z.string(),
  sample: z.boolean(),
  sequence: z.int(),
})

function summarise({ slug, settings, prefix, isSample, sequence }: View): z.output<typeof summary> {
  return { slug, title: settings.title, prefix, sample: isSample, sequence }
}

export const reading = router()

reading.openapi(
  {
    ...get,
    path: '/rulesets',
    summary: 'List the rulesets',
    responses: answers('The rulesets.', z.object({ rulesets: z.array(summary) })),
  },
  async ({ json }) => json({ rulesets: (await publishedRulesets()).map(summarise) }, 200),
)

reading.openapi(
  {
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
  },
  async (context) => {
    const view = await rulesetFor(context, context.req.valid('param').ruleset)
    const sections = countSections(view).map(({ section: { id }, count }) => ({
      id,
      path: sectionPath(view.register, id).map((section) => section.name),
      rulings: count,
    }))
    return context.json({ ...summarise(view), policy: view.settings.policy, sections }, 200)
  },
)

reading.openapi(
  {
    ...get,
    path: '/rulesets/{ruleset}/dataset',
    summary: 'Download the dataset',
    request: { params: rulesetParams, query: datasetQuery },
    responses: answers(
      'Everything published. The same state gives the same bytes.',
      datasetSchema.meta({ id: 'Dataset' }),
    ),
  },
  async (context) => {
    const query = context.req.valid('query')
    const latest = await rulesetFor(context, context.req.valid('param').ruleset)
    const { pieces, etag } = await datasetFor(latest, query)
    const headers = {
      'content-type': 'application/json',
      'content-length': String(pieces.reduce((sum, { length }) => sum + length, 0)),
      etag,
    }
    // The text is serialised already, so the route's type cannot see that it is a dataset.
    return context.body(streamOf(pieces), 200, headers) as unknown as ReturnType<typeof context.json<Dataset, 200>>
  },
)

reading.openapi(
  {
    ...get,
    path: '/rulings/{id}',
    summary: 'Read a ruling',
    request: { params: rulingParams, query: whenSchema.extend(languageQuery.shape) },
    responses: answers('One element of the dataset’s "rulings".', rulingSchema),
  },
  async (context) => {
    const { id } = context.req.valid('param')
    const view = await asOf(await rulesetOfIdFor(context, id), context.req.valid('query'))
    return context.json(
      rulingInLanguage(datasetRuling(view, rulingIn(view, id)), context.req.valid('query').language),
      200,
    )
  },
)

reading.openapi(
  {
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
  },
  async (context) => {
    const { id } = context.req.valid('param')
    const view = await rulesetOfIdFor(context, id)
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
  {
    ...get,
    path: '/schema/dataset.json',
    summary: 'Read the dataset’s JSON Schema',
    responses: answers('A JSON Schema, draft 2020-12.', z.looseObject({})),
  },
  (context) => context.json({ ...z.toJSONSchema(datasetSchema) } as object, 200),
)

/** A whole release is served from its stored bytes. Any other dataset is written from a view. */
async function datasetFor(
  latest: View,
  query: z.output<typeof datasetQuery>,
): Promise<{ pieces: Buffer[]; etag: string }> {
  const { authority, release: name, date, sequence, event, language } = query
  if (name !== undefined && !language && !authority && !date && !sequence && !event) {
    const release = releaseIn(latest, name)
    return { pieces: await releasePieces(latest, release), etag: `"${release.sha256}"` }
  }
  const view = await asOfForDownload(latest, query)
  const etag = viewTag(latest.head, JSON.stringify(query))
  if (language) return { pieces: [Buffer.from(translatedDatasetText(view, language, authority))], etag }
  return { pieces: authority === undefined ? datasetPieces(view) : authorityPieces(view, authority), etag }
}

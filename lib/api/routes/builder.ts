import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { briefingReportSchema, reportBriefing } from '../../domain/builder/report'
import { MAX_ROSTER_BYTES, MAX_ROSTERS, ROSTER_TOO_LARGE } from '../../domain/builder/roster'
import { datasetRulingSchema } from '../../domain/dataset/schema'
import { briefRosters } from '../../server/anonymous/brief-rosters'
import { chooseBinding, chooseBindingSchema } from '../../server/builder/choose-binding'
import { markImplemented, markSchema } from '../../server/builder/mark-implemented'
import { listImplementation } from '../../server/builder/read-builder'
import { rulingsOnEntry } from '../../server/published/builder'
import { asOf, whenSchema } from '../../server/published/past'
import { publishedRuleset } from '../../server/published/rulesets'
import { CLIENT_HEADER } from '../client-header'
import { fileParts, readParts } from '../file-parts'
import { forAnyone } from '../public-read'
import { answers, done, forAnyForm, forMembers, jsonBody, router, rulesetParams } from '../router'

const tags = ['Army builder']
const atEvent = whenSchema.pick({ event: true })
const termIds = z.array(z.string())

export const builder = router()

builder.openapi(
  createRoute({
    method: 'get',
    path: '/rulesets/{ruleset}/entries/{id}',
    tags,
    summary: 'List the rulings that concern a catalogue entry',
    ...forAnyone,
    request: {
      params: rulesetParams.extend({
        id: z.string().describe('Of an element or a link, or a roster’s "entryId" with its "::".'),
      }),
      query: atEvent,
    },
    responses: answers(
      'Its current rulings: those that are about it, those that mention it, then those about one of its parts.',
      z.object({
        id: z.string(),
        name: z.string().nullable(),
        terms: termIds,
        rulings: z.array(
          datasetRulingSchema.pick({ id: true, question: true, verdict: true }).extend({
            about: z.boolean(),
            via: z.string().nullable().describe('The id of the part that it is about.'),
          }),
        ),
        parts: z
          .array(z.object({ id: z.string(), name: z.string(), terms: termIds }))
          .describe('Its own rules, profiles and categories that are other terms.'),
      }),
    ),
  }),
  async ({ req, json }) => {
    const { ruleset, id: asked } = req.valid('param')
    const view = await asOf(await publishedRuleset(ruleset), req.valid('query'))
    const { id, name, terms, rulings, parts } = await rulingsOnEntry(view, asked)
    return json(
      {
        ...{ id, name, terms: terms.map((term) => term.id) },
        rulings: rulings.map(({ ruling, isAbout, via }) => ({
          id: ruling.id,
          question: ruling.content.question,
          verdict: ruling.content.verdict,
          about: isAbout,
          via,
        })),
        parts: parts.map((part) => ({ ...part, terms: part.terms.map((term) => term.id) })),
      },
      200,
    )
  },
)

builder.openapi(
  createRoute({
    method: 'post',
    path: '/rulesets/{ruleset}/briefing',
    tags,
    summary: 'Get the rulings and list checks for one or two army lists',
    description: 'It needs no token, and stores nothing.',
    ...forAnyForm(MAX_ROSTERS * MAX_ROSTER_BYTES + 100_000, ROSTER_TOO_LARGE),
    request: {
      params: rulesetParams,
      query: atEvent,
      body: { required: true, content: { 'multipart/form-data': { schema: z.strictObject({ file: fileParts }) } } },
    },
    responses: answers('Those that involve both armies first, then the most specific.', briefingReportSchema),
  }),
  async ({ req, json }) => {
    const files = await readParts(req.valid('form').file)
    const client = req.header(CLIENT_HEADER) ?? 'unknown'
    const { briefing } = await briefRosters({ ...req.valid('param'), ...req.valid('query'), files, client })
    return json(reportBriefing(briefing), 200, { 'cache-control': 'no-store' })
  },
)

builder.openapi(
  createRoute({
    method: 'post',
    path: '/rulesets/{ruleset}/bindings',
    tags,
    summary: 'Confirm or refuse that catalogue elements are a term',
    ...forMembers('application/json'),
    request: { params: rulesetParams, body: jsonBody(chooseBindingSchema.omit({ ruleset: true })) },
    responses: answers('The dataset has it.', done),
  }),
  async ({ req, get, json }) => {
    await chooseBinding(get('actor'), { ...req.valid('json'), ...req.valid('param') })
    return json({}, 200)
  },
)

builder.openapi(
  createRoute({
    method: 'get',
    path: '/rulesets/{ruleset}/implementation',
    tags,
    summary: 'List which rulings the builder’s data follows',
    ...forMembers(),
    request: { params: rulesetParams },
    responses: answers(
      '"changed" has a later revision than the one that was implemented.',
      z.object({
        rulings: z.array(
          z.object({
            id: z.string(),
            revision: z.int(),
            stage: z.enum(['changed', 'open', 'done']),
            implemented: z.int().nullable(),
          }),
        ),
      }),
    ),
  }),
  async ({ req, get, json }) => {
    const { rows } = await listImplementation(get('actor'), req.valid('param'))
    const rulings = rows.map(({ ruling: { id, revision }, stage, mark }) => ({
      id,
      revision,
      stage,
      implemented: mark?.revision ?? null,
    }))
    return json({ rulings }, 200)
  },
)

builder.openapi(
  createRoute({
    method: 'post',
    path: '/rulesets/{ruleset}/implementation',
    tags,
    summary: 'Mark rulings as implemented in the builder',
    ...forMembers('application/json'),
    request: { params: rulesetParams, body: jsonBody(markSchema.omit({ ruleset: true })) },
    responses: answers('They are marked.', done),
  }),
  async ({ req, get, json }) => {
    await markImplemented(get('actor'), { ...req.valid('json'), ...req.valid('param') })
    return json({}, 200)
  },
)

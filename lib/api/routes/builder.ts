import { z } from 'zod'
import { patchReportSchema } from '@/lib/domain/builder/patch-report'
import { patchChoicesSchema } from '@/lib/server/builder/patch-catalogues'
import { runJob } from '@/lib/server/jobs/run-job'
import { briefingReportSchema, reportBriefing } from '../../domain/builder/report'
import { MAX_ROSTER_BYTES, MAX_ROSTERS, ROSTER_TOO_LARGE } from '../../domain/builder/roster'
import { datasetRulingSchema } from '../../domain/dataset/schema'
import { briefRosters } from '../../server/anonymous/brief-rosters'
import { chooseBinding, chooseBindingSchema } from '../../server/builder/choose-binding'
import { markImplemented, markSchema } from '../../server/builder/mark-implemented'
import { listImplementation } from '../../server/builder/read-builder'
import { rulingsOnEntry } from '../../server/published/builder'
import { asOf, whenSchema } from '../../server/published/past'
import { CLIENT_HEADER } from '../client-header'
import { fileParts, readParts } from '../file-parts'
import { forAnyone, rulesetFor } from '../public-read'
import { answers, done, forAnyForm, forMembers, router, rulesetParams } from '../router'
import { writesOn } from '../writes'

const tag = 'Army builder'
/** Room for the multipart envelope around the army lists. */
const ENVELOPE_BYTES = 100_000
const atEvent = whenSchema.pick({ event: true })
const termIds = z.array(z.string())

export const builder = router()
const addWrite = writesOn(builder, tag)

builder.openapi(
  {
    method: 'get',
    path: '/rulesets/{ruleset}/entries/{id}',
    tags: [tag],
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
  },
  async (context) => {
    const { ruleset, id: asked } = context.req.valid('param')
    const view = await asOf(await rulesetFor(context, ruleset), context.req.valid('query'))
    const { id, name, terms, rulings, parts } = await rulingsOnEntry(view, asked)
    return context.json(
      {
        id,
        name,
        terms: terms.map((term) => term.id),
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
  {
    method: 'post',
    path: '/rulesets/{ruleset}/briefing',
    tags: [tag],
    summary: 'Get the rulings and list checks for one or two army lists',
    description: 'It needs no token, and stores nothing.',
    ...forAnyForm(MAX_ROSTERS * MAX_ROSTER_BYTES + ENVELOPE_BYTES, ROSTER_TOO_LARGE),
    request: {
      params: rulesetParams,
      query: atEvent,
      body: { required: true, content: { 'multipart/form-data': { schema: z.strictObject({ file: fileParts }) } } },
    },
    responses: answers('Those that involve both armies first, then the most specific.', briefingReportSchema),
  },
  async ({ req, json }) => {
    const files = await readParts(req.valid('form').file)
    const client = req.header(CLIENT_HEADER) ?? 'unknown'
    const { briefing } = await briefRosters({ ...req.valid('param'), ...req.valid('query'), files, client })
    return json(reportBriefing(briefing), 200, { 'cache-control': 'no-store' })
  },
)

builder.openapi(
  {
    method: 'post',
    path: '/rulesets/{ruleset}/catalogues/patch',
    tags: [tag],
    summary: 'Put the library and its links into an army builder’s files',
    description: 'It takes the files or a zip of them, and stores nothing.',
    ...forMembers('multipart/form-data'),
    request: {
      params: rulesetParams,
      body: {
        required: true,
        content: {
          'multipart/form-data': { schema: z.strictObject({ file: fileParts, ...patchChoicesSchema.shape }) },
        },
      },
    },
    responses: answers('What each file becomes.', patchReportSchema),
  },
  async ({ req, get, json }) => {
    const { file, ...choices } = req.valid('form')
    const input = { ...choices, ...req.valid('param'), files: await readParts(file) }
    return json((await runJob('patch', get('actor'), input)).report, 200)
  },
)

addWrite({
  path: '/rulesets/{ruleset}/bindings',
  summary: 'Confirm or refuse that catalogue elements are a term',
  input: chooseBindingSchema,
  responses: answers('The dataset has it.', done),
  run: chooseBinding,
})

builder.openapi(
  {
    method: 'get',
    path: '/rulesets/{ruleset}/implementation',
    tags: [tag],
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
  },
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

addWrite({
  path: '/rulesets/{ruleset}/implementation',
  summary: 'Mark rulings as implemented in the builder',
  input: markSchema,
  responses: answers('They are marked.', done),
  run: markImplemented,
})

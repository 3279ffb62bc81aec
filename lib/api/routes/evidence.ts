import { z } from 'zod'
import { KIND_LABELS } from '../../domain/evidence/item'
import { disputeSchema, logDispute } from '../../server/cases/log-dispute'
import { pinPassage, pinSchema } from '../../server/evidence/pin-passage'
import { readThread } from '../../server/evidence/read-thread'
import { searchEvidence } from '../../server/evidence/search-evidence'
import { runJob } from '../../server/jobs/run-job'
import { redactionReportSchema, redactSchema } from '../../server/redaction/redaction-run'
import { answers, forMembers, onlyFieldsOf, router, rulesetParams } from '../router'
import { writesOn } from '../writes'

const get = { method: 'get' as const, tags: ['Evidence'], ...forMembers() }
const itemParams = rulesetParams.extend({ evidence: z.string() })

const head = z.object({
  id: z.string(),
  kind: z.enum(Object.keys(KIND_LABELS)),
  author: z.string(),
  date: z.string().nullable(),
})
const hitsSchema = z.object({ total: z.int(), items: z.array(head.extend({ heading: z.string() })) })
const threadSchema = z.object({
  heading: z.string(),
  items: z.array(
    head.extend({ title: z.string(), text: z.string(), translation: z.string(), page: z.int().nullable() }),
  ),
})

export const evidence = router()
const addWrite = writesOn(evidence, 'Evidence')

evidence.openapi(
  {
    ...get,
    path: '/rulesets/{ruleset}/evidence',
    summary: 'Search evidence and held text',
    request: { params: rulesetParams, query: z.object({ q: z.string(), page: z.string().optional() }) },
    responses: answers('20 hits a page, the best first.', hitsSchema),
  },
  async ({ req, get, json }) => {
    const { q: query, page } = req.valid('query')
    return json(
      onlyFieldsOf(hitsSchema, await searchEvidence(get('actor'), { ...req.valid('param'), query, page })),
      200,
    )
  },
)

evidence.openapi(
  {
    ...get,
    path: '/rulesets/{ruleset}/evidence/{evidence}',
    summary: 'Read the thread that an item stands in',
    request: { params: itemParams },
    responses: answers('Its items, in the order of their dates.', threadSchema),
  },
  async ({ req, get, json }) =>
    json(onlyFieldsOf(threadSchema, await readThread(get('actor'), req.valid('param'))), 200),
)

addWrite({
  path: '/rulesets/{ruleset}/evidence/{evidence}/citations',
  summary: 'Pin a passage',
  input: pinSchema,
  responses: answers('A citation to put in a change’s wording.', z.object({ text: z.string(), excerpt: z.string() })),
  run: async (actor, input) => (await pinPassage(actor, input)).citation,
})

addWrite({
  path: '/rulesets/{ruleset}/disputes',
  summary: 'Log a dispute',
  input: disputeSchema.omit({ files: true }),
  responses: answers('The case that it opened. Sent twice, it gives the same one.', z.object({ case: z.int() })),
  run: logDispute,
})

addWrite({
  path: '/rulesets/{ruleset}/redactions',
  summary: 'Redact a person’s name and addresses',
  description: 'It rewrites originals and cannot be undone. Send "dryRun" first.',
  input: redactSchema,
  responses: answers('What was redacted, or would be.', redactionReportSchema),
  run: (actor, input) => runJob('redaction', actor, input),
})

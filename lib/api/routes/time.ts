import { z } from 'zod'
import { changesSchema } from '../../domain/dataset/changes'
import { zodError } from '../../domain/input'
import { policySchema } from '../../domain/ledger/policy'
import { type Label, msg } from '../../domain/messages/message'
import { runJob } from '../../server/jobs/run-job'
import { changesSince } from '../../server/published/changes'
import { feedText } from '../../server/published/feed'
import { readLedger } from '../../server/published/ledger'
import { nameReleaseSchema } from '../../server/releases/name-release'
import { withholdRelease, withholdReleaseSchema } from '../../server/releases/withhold-release'
import { inLanguageAsked, languageQuery } from '../language'
import { forAnyone, originOf, rulesetFor } from '../public-read'
import { answers, answersWithFile, done, refused, router, rulesetParams } from '../router'
import { writesOn } from '../writes'

const get = { method: 'get' as const, tags: ['Releases and time'], ...forAnyone }
const releaseSchema = z.object({
  id: z.string().describe('In its address, /faq/{ruleset}/releases/{id}.'),
  name: z.string(),
  preface: z.string(),
  sequence: z.int(),
  sha256: z.string().describe('Of the bytes that dataset?release= gives.'),
  size: z.int(),
  counts: z.record(z.string(), z.int().optional()).describe('Of its notes, by kind.'),
})
function wholeNumberText(label: Label): z.ZodPipe<z.ZodString, z.ZodTransform<number, string>> {
  const error = zodError('api.notWholeNumber', { label: msg(label) })
  return z
    .string(error)
    .regex(/^\d{1,9}$/, error)
    .transform(Number)
}

export const time = router()
const addWrite = writesOn(time, 'Releases and time')

time.openapi(
  {
    ...get,
    path: '/rulesets/{ruleset}/changes',
    summary: 'Follow the dataset',
    description: 'Answers 409 if the history that you followed is not this ledger’s.',
    request: {
      params: rulesetParams,
      query: z.object({
        since: wholeNumberText('label.sinceSequenceDataset').describe('The "sequence" that you have.'),
        head: z.string().optional().describe('The "head" that you have.'),
        authority: z.string().optional().describe('If your dataset is that of one authority.'),
      }),
    },
    responses: {
      ...answers('What turns that dataset into today’s.', changesSchema),
      409: { ...refused, description: 'Your copy follows another history. Fetch the whole dataset again.' },
    },
  },
  async (context) =>
    context.json(
      await changesSince(await rulesetFor(context, context.req.valid('param').ruleset), context.req.valid('query')),
      200,
    ),
)

time.openapi(
  {
    ...get,
    path: '/rulesets/{ruleset}/releases',
    summary: 'List the releases',
    request: { params: rulesetParams },
    responses: answers(
      'Oldest first.',
      z.object({
        releases: z.array(
          releaseSchema.extend({
            releasedAt: z.string(),
            withheldAt: z.string().optional().describe('Set while the council withholds its download.'),
          }),
        ),
      }),
    ),
  },
  async (context) =>
    context.json({ releases: [...(await rulesetFor(context, context.req.valid('param').ruleset)).releases] }, 200),
)

addWrite({
  path: '/rulesets/{ruleset}/releases',
  summary: 'Name a release',
  description: 'For a member of the council. It cannot be undone.',
  input: nameReleaseSchema,
  responses: answers('The release.', releaseSchema),
  run: (actor, input) => runJob('release', actor, input),
})

addWrite({
  path: '/rulesets/{ruleset}/withholdings',
  summary: 'Withhold the download of a release that holds a redacted name',
  description: 'For a member of the council. Its dataset then answers 403.',
  input: withholdReleaseSchema,
  responses: answers('Done.', done),
  run: withholdRelease,
})

time.openapi(
  {
    ...get,
    path: '/rulesets/{ruleset}/ledger',
    summary: 'Read the ledger',
    request: { params: rulesetParams, query: z.object({ page: wholeNumberText('label.thePage').optional() }) },
    responses: answers(
      'Fifty entries, newest first.',
      z.object({
        page: z.int(),
        pages: z.int(),
        entries: z.array(
          z.object({
            sequence: z.int(),
            hash: z.string(),
            recordedAt: z.string(),
            kind: z.string(),
            reason: z.string(),
            rulings: z.array(z.string()),
            errata: z.array(z.string()),
            decision: z
              .object({
                policy: policySchema,
                editorial: z.boolean(),
                votes: z.array(z.object({ name: z.string(), choice: z.string(), dissent: z.string().optional() })),
                meetings: z.array(z.string()),
              })
              .nullable(),
            release: releaseSchema.nullable(),
            translations: z.array(z.object({ id: z.string(), language: z.string() })),
          }),
        ),
      }),
    ),
  },
  async (context) => {
    const view = await rulesetFor(context, context.req.valid('param').ruleset)
    const { items, number, last } = await readLedger(view, { ...context.req.valid('query'), size: 50 })
    return context.json({ page: number, pages: last, entries: items }, 200)
  },
)

time.openapi(
  {
    ...get,
    path: '/rulesets/{ruleset}/feed',
    summary: 'Read the Atom feed',
    request: { params: rulesetParams, query: languageQuery },
    responses: answersWithFile('The latest decisions and releases.', 'application/atom+xml'),
  },
  async (context) => {
    const view = await rulesetFor(context, context.req.valid('param').ruleset)
    const origin = originOf(context)
    const { language } = context.req.valid('query')
    return context.body(await inLanguageAsked(view, language, () => feedText(view, origin, language)), 200, {
      'content-type': 'application/atom+xml; charset=utf-8',
    })
  },
)

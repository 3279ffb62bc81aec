import { z } from 'zod'
import { isImpactUnknown, REACHES } from '@/lib/domain/review/impact'
import { datasetErratum } from '../../domain/dataset/build'
import { datasetSchema } from '../../domain/dataset/schema'
import { zodError } from '../../domain/input'
import { causeKey, describeCauseInFull } from '../../domain/ledger/review-cause'
import { erratumIn } from '../../domain/ledger/view'
import { t } from '../../domain/messages/message'
import { rankFlags } from '../../domain/review/flag-score'
import { impactOn, placeIn, type Reach } from '../../domain/review/impact'
import { explainOverlap } from '../../domain/review/overlaps/explain'
import { changeMany, changeManySchema } from '../../server/drafting/change-many'
import { readOverlaps } from '../../server/overlaps/read-overlaps'
import { asOf, whenSchema } from '../../server/published/past'
import { finishTriage, finishTriageSchema } from '../../server/review/finish-triage'
import { readReview } from '../../server/review/read-review'
import { confirmFlag, dismissFlag, dismissFlagSchema, flagRef } from '../../server/review/settle-flag'
import { forAnyone, rulesetFor, rulesetOfIdFor } from '../public-read'
import { answers, done, forMembers, router, rulesetParams } from '../router'
import { writesOn } from '../writes'

const tag = 'Errata and review'
const ids = z.array(z.string())

export const review = router()
const addWrite = writesOn(review, tag)

review.openapi(
  {
    method: 'get',
    tags: [tag],
    ...forAnyone,
    path: '/errata/{id}',
    summary: 'Read an erratum',
    request: { params: z.object({ id: z.string().describe('In any letter case.') }), query: whenSchema },
    responses: answers('One element of the dataset’s "errata".', datasetSchema.shape.errata.element),
  },
  async (context) => {
    const view = await asOf(await rulesetOfIdFor(context, context.req.valid('param').id), context.req.valid('query'))
    return context.json(datasetErratum(view, erratumIn(view, context.req.valid('param').id)), 200)
  },
)

review.openapi(
  {
    method: 'get',
    tags: [tag],
    ...forAnyone,
    path: '/rulesets/{ruleset}/impact',
    summary: 'Find the rulings that a correction would touch',
    request: {
      params: rulesetParams,
      query: whenSchema.extend({
        q: z
          .string(zodError('api.giveCitationQ'))
          .max(1000)
          .describe('A citation such as "Rulebook page 112" or "Rules 6.1.2a", a term’s name, or an erratum’s id.'),
      }),
    },
    responses: answers(
      'Current rulings, in order of id. Each is in one list.',
      z.object({
        direct: ids.describe(
          'They cite those pages or rules, are about that term, or share an erratum’s subject or wording.',
        ),
        possible: ids.describe('They cite the publication with no page or rule, or only mention the term.'),
        downstream: ids.describe('They rely on a direct one, at any depth.'),
        reasons: z.record(z.string(), z.string()).describe('By id.'),
        vague: z
          .literal(true)
          .optional()
          .describe('The erratum names no place, so it may touch rulings that are not listed.'),
      }),
    ),
  },
  async (context) => {
    const view = await asOf(await rulesetFor(context, context.req.valid('param').ruleset), context.req.valid('query'))
    const place = placeIn(view, context.req.valid('query').q)
    const impact = impactOn(view, place)
    const isUnknown = isImpactUnknown(
      place,
      REACHES.filter((reach) => impact[reach].length > 0),
    )
    const idsOf = (reach: Reach): string[] => impact[reach].map(({ ruling }) => ruling.id)
    const reasons = Object.fromEntries(
      Object.values(impact).flatMap((all) => all.map(({ ruling, reason }) => [ruling.id, reason])),
    )
    return context.json(
      {
        direct: idsOf('direct'),
        possible: idsOf('possible'),
        downstream: idsOf('downstream'),
        reasons,
        ...(isUnknown && { vague: true as const }),
      },
      200,
    )
  },
)

review.openapi(
  {
    method: 'get',
    tags: [tag],
    ...forMembers(),
    path: '/rulesets/{ruleset}/flags',
    summary: 'List the review flags',
    request: { params: rulesetParams },
    responses: answers(
      'The open ones, in order of ruling.',
      z.object({
        flags: z.array(
          z.object({
            ruling: z.string(),
            key: z.string(),
            reason: z.string(),
            rank: z.int().describe('Its place among them, from 1 for the likeliest to matter.'),
            confirmed: z.boolean(),
            proposal: z.int().nullable().describe('The open proposal that would settle it.'),
          }),
        ),
      }),
    ),
  },
  async ({ req, get, json }) => {
    const { view, flagged, pending } = await readReview(get('actor'), req.valid('param'))
    const all = [...flagged.values()].flat()
    const ranks = new Map(rankFlags(view, all).map((flag, index) => [flag, index + 1]))
    const flags = all.map((flag) => ({
      ruling: flag.ruling.id,
      key: causeKey(flag.cause),
      reason: describeCauseInFull(flag.cause),
      rank: ranks.get(flag) as number,
      confirmed: flag.isConfirmed,
      proposal: pending.get(flag.ruling.id) ?? null,
    }))
    return json({ flags }, 200)
  },
)

review.openapi(
  {
    method: 'get',
    tags: [tag],
    ...forMembers(),
    path: '/rulesets/{ruleset}/overlaps',
    summary: 'List the pairs of rulings that may answer the same question',
    request: {
      params: rulesetParams,
      query: z.object({
        limit: z.coerce
          .number(zodError('api.limitMustBe'))
          .int(zodError('api.limitMustBe'))
          .min(1, zodError('api.limitMustBe'))
          .optional(),
      }),
    },
    responses: answers(
      'Likeliest first. Pairs that are linked, or were found unrelated, are left out.',
      z.object({
        pairs: z.array(
          z.object({
            rulings: ids.describe('Two, in order of id.'),
            because: z.array(z.string()),
            differences: z.array(z.enum(['verdicts', 'numbers'])),
            proposal: z.int().nullable().describe('The open proposal that would link them.'),
          }),
        ),
        total: z.int(),
      }),
    ),
  },
  async ({ req, get, json }) => {
    const { view, items, pending } = await readOverlaps(get('actor'), req.valid('param'))
    const pairs = items.slice(0, req.valid('query').limit).map(({ key, rulings: [a, b] }) => {
      const { shared, differences } = explainOverlap(view, a.content, b.content)
      const because = [...shared, ...differences.map((difference) => t('overlap.differ', { difference }))]
      return { rulings: [a.id, b.id], because, differences, proposal: pending.get(key) ?? null }
    })
    return json({ pairs, total: items.length }, 200)
  },
)

addWrite({
  path: '/rulesets/{ruleset}/bulk-changes',
  summary: 'Draft one change to many rulings',
  input: changeManySchema,
  responses: answers(
    'The draft, and how many of the rulings needed no change.',
    z.object({ proposal: z.int(), unchanged: z.int() }),
  ),
  run: changeMany,
})

addWrite({
  path: '/rulesets/{ruleset}/flags/confirmations',
  summary: 'Confirm a flag',
  description: 'Readers see the ruling as under review until the council decides.',
  input: flagRef,
  responses: answers('Confirmed.', done),
  run: confirmFlag,
})

addWrite({
  path: '/rulesets/{ruleset}/flags/dismissals',
  summary: 'Dismiss a flag',
  input: dismissFlagSchema,
  responses: answers('Dismissed.', done),
  run: dismissFlag,
})

addWrite({
  path: '/rulesets/{ruleset}/triage',
  summary: 'Turn findings into one proposal',
  input: finishTriageSchema,
  responses: answers(
    'The proposal stays a draft if it has amendments to write.',
    z.object({ proposal: z.int().nullable(), submitted: z.boolean(), dismissed: z.int() }),
  ),
  run: finishTriage,
})

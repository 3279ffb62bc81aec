import { z } from 'zod'
import { PROPOSAL_STATES, summarySchema } from '../../domain/council/change'
import { CHOICES } from '../../domain/ledger/council-decision'
import { policySchema } from '../../domain/ledger/policy'
import { say } from '../../domain/messages/message'
import { readDraft } from '../../server/drafting/read-draft'
import { listProposals } from '../../server/proposals/list-proposals'
import { readProposal } from '../../server/voting/read-proposal'
import { answers, forMembers, onlyFieldsOf, proposalParams, router, rulesetParams } from '../router'

const base = '/rulesets/{ruleset}/proposals'
const get = { method: 'get' as const, tags: ['Proposing'], ...forMembers() }
const choice = z.enum(CHOICES)
const change = z
  .object({ kind: z.string(), key: z.string() })
  .describe('A change with every field, as when starting a proposal.')
const head = z.object({
  number: z.int(),
  heading: z.string(),
  state: z.enum(PROPOSAL_STATES),
  stateSince: z.string(),
  version: z.int().describe('The latest version; 0 before the first submission.'),
  authors: z.array(z.string()),
})

export const proposals = router()

proposals.openapi(
  {
    ...get,
    path: base,
    summary: 'List proposals',
    request: {
      params: rulesetParams,
      query: z.object({
        state: z.enum(PROPOSAL_STATES).optional(),
        page: z.coerce.number<string>().int().positive().optional(),
      }),
    },
    responses: answers(
      'Newest first, 50 to a page.',
      z.object({ proposals: z.array(head), page: z.int(), lastPage: z.int() }),
    ),
  },
  async ({ req, get, json }) => {
    const { state, page } = req.valid('query')
    const { items, number, last } = await listProposals(get('actor'), {
      ...req.valid('param'),
      states: state && [state],
      page,
    })
    return json({ proposals: items.map((row) => onlyFieldsOf(head, row)), page: number, lastPage: last }, 200)
  },
)

const proposalSchema = head.extend({
  stateNote: z.string().nullable().describe('Why it was returned.'),
  text: summarySchema
    .extend({ changes: z.array(change.loose()) })
    .describe('Of the latest version, or of the draft before there is one.'),
  hasUnsubmittedEdits: z.boolean(),
  warnings: z
    .array(z.object({ change: z.string(), message: z.string() }))
    .describe('While it is open: where a change undoes a later decision, or its verdict contradicts its answer.'),
  vote: z
    .object({
      policy: policySchema,
      blockers: z.array(z.string()),
      voters: z.array(z.object({ person: z.string(), name: z.string(), choice: choice.nullable() })),
      whyNoVote: z.string().nullable().describe('Null if you can vote on it.'),
      pendingMeeting: z
        .object({
          id: z.string(),
          heldOn: z.string(),
          minutes: z.string(),
          ballots: z.array(z.object({ name: z.string(), choice })),
        })
        .nullable(),
      meetings: z
        .array(z.object({ id: z.string(), heldOn: z.string(), isConfirmed: z.boolean(), isAttested: z.boolean() }))
        .describe('The records that count, or wait to be confirmed.'),
    })
    .nullable(),
  discussion: z.array(
    z.object({
      name: z.string(),
      at: z.string(),
      version: z.int(),
      text: z.string().nullable(),
      vote: z.object({ choice, counts: z.boolean() }).nullable(),
      id: z.string().nullable().describe('Null for a vote with no reason.'),
      replyTo: z.string().nullable(),
      passage: z
        .object({
          change: z.string(),
          field: z.string(),
          quote: z.string(),
          isStruck: z.boolean(),
          suggestion: z.string().nullable(),
        })
        .nullable(),
      resolvedBy: z.string().nullable(),
    }),
  ),
  outcome: z
    .record(z.string(), z.string())
    .describe('Once enacted: the id that each change gave or touched, by its key.'),
})

proposals.openapi(
  {
    ...get,
    path: `${base}/{proposal}`,
    summary: 'Read a proposal',
    request: { params: proposalParams },
    responses: answers('Its text, votes and discussion.', proposalSchema),
  },
  async ({ req, get, json }) => {
    const { vote, ...report } = await readProposal(get('actor'), req.valid('param'))
    const worded = vote && { ...vote, whyNoVote: vote.whyNoVote && say(vote.whyNoVote) }
    // What only the desk needs is left out, so that it does not become part of the API.
    return json(onlyFieldsOf(proposalSchema, { ...report, vote: worded }), 200)
  },
)

proposals.openapi(
  {
    ...get,
    path: `${base}/{proposal}/draft`,
    summary: 'Read a proposal’s draft',
    request: { params: proposalParams },
    responses: answers(
      'The editable draft.',
      summarySchema.extend({
        changes: z.array(
          z.object({
            change,
            saves: z.int(),
            conflicts: z.array(z.string()).describe('Fields that were also changed in a later revision.'),
          }),
        ),
      }),
    ),
  },
  async ({ req, get, json }) => {
    const { title, reason, editorial, notBefore, ...draft } = await readDraft(get('actor'), req.valid('param'))
    const changes = draft.changes.map(({ conflict, ...rest }) => ({
      ...rest,
      conflicts: [...new Set(conflict?.fields.map(({ field }) => field))],
    }))
    return json({ title, reason, editorial, notBefore, changes }, 200)
  },
)

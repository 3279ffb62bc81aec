import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { PROPOSAL_STATES } from '../../domain/council/change'
import { addComment, addCommentSchema } from '../../server/discussion/add-comment'
import { splitProposal, splitProposalSchema } from '../../server/drafting/split-proposal'
import { annulMeeting, annulMeetingSchema } from '../../server/meetings/annul-meeting'
import { confirmMeeting, confirmMeetingSchema } from '../../server/meetings/confirm-meeting'
import { recordMeeting, recordMeetingSchema } from '../../server/meetings/record-meeting'
import { castVote, castVoteSchema } from '../../server/voting/cast-vote'
import { answers, done, forMembers, jsonBody, proposalParams, router } from '../router'

const base = '/rulesets/{ruleset}/proposals/{proposal}'
const post = { method: 'post' as const, tags: ['Voting'], ...forMembers('application/json') }
const inPath = { ruleset: true, proposal: true } as const
const decided = answers('The proposal’s state afterwards.', z.object({ state: z.enum(PROPOSAL_STATES) }))

export const voting = router()

voting.openapi(
  createRoute({
    ...post,
    path: `${base}/votes`,
    summary: 'Vote',
    description: 'The deciding vote publishes the version.',
    request: { params: proposalParams, body: jsonBody(castVoteSchema.omit(inPath)) },
    responses: decided,
  }),
  async ({ req, get, json }) =>
    json(await castVote(get('actor'), { ...req.valid('json'), ...req.valid('param') }), 200),
)

voting.openapi(
  createRoute({
    ...post,
    path: `${base}/comments`,
    summary: 'Comment',
    request: { params: proposalParams, body: jsonBody(addCommentSchema.omit(inPath)) },
    responses: answers('Stored.', done),
  }),
  async ({ req, get, json }) => {
    await addComment(get('actor'), { ...req.valid('json'), ...req.valid('param') })
    return json({}, 200)
  },
)

voting.openapi(
  createRoute({
    ...post,
    path: `${base}/splits`,
    summary: 'Split a disputed change out',
    request: { params: proposalParams, body: jsonBody(splitProposalSchema.omit(inPath)) },
    responses: answers(
      'The new draft that holds the change. The rest is a new version, unless the proposal had been returned.',
      z.object({ proposal: z.int() }),
    ),
  }),
  async ({ req, get, json }) =>
    json(await splitProposal(get('actor'), { ...req.valid('json'), ...req.valid('param') }), 200),
)

voting.openapi(
  createRoute({
    ...post,
    path: `${base}/meetings`,
    summary: 'Record the votes of a meeting',
    request: { params: proposalParams, body: jsonBody(recordMeetingSchema.omit(inPath)) },
    responses: answers('The record, which a second council member must confirm.', z.object({ meeting: z.string() })),
  }),
  async ({ req, get, json }) =>
    json(await recordMeeting(get('actor'), { ...req.valid('json'), ...req.valid('param') }), 200),
)

voting.openapi(
  createRoute({
    ...post,
    path: `${base}/confirmations`,
    summary: 'Confirm the record of a meeting',
    request: { params: proposalParams, body: jsonBody(confirmMeetingSchema.omit(inPath)) },
    responses: decided,
  }),
  async ({ req, get, json }) =>
    json(await confirmMeeting(get('actor'), { ...req.valid('json'), ...req.valid('param') }), 200),
)

voting.openapi(
  createRoute({
    ...post,
    path: `${base}/annulments`,
    summary: 'Withdraw, reject or contest the record of a meeting',
    request: { params: proposalParams, body: jsonBody(annulMeetingSchema.omit(inPath)) },
    responses: decided,
  }),
  async ({ req, get, json }) =>
    json(await annulMeeting(get('actor'), { ...req.valid('json'), ...req.valid('param') }), 200),
)

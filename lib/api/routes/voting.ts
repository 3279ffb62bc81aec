import { z } from 'zod'
import { PROPOSAL_STATES } from '../../domain/council/change'
import { addComment, addCommentSchema } from '../../server/discussion/add-comment'
import { splitProposal, splitProposalSchema } from '../../server/drafting/split-proposal'
import { annulMeeting, annulMeetingSchema } from '../../server/meetings/annul-meeting'
import { confirmMeeting, confirmMeetingSchema } from '../../server/meetings/confirm-meeting'
import { recordMeeting, recordMeetingSchema } from '../../server/meetings/record-meeting'
import { castVote, castVoteSchema } from '../../server/voting/cast-vote'
import { answers, done, router } from '../router'
import { writesOn } from '../writes'

const base = '/rulesets/{ruleset}/proposals/{proposal}'
const decided = answers('The proposal’s state afterwards.', z.object({ state: z.enum(PROPOSAL_STATES) }))

export const voting = router()
const addWrite = writesOn(voting, 'Voting')

addWrite({
  path: `${base}/votes`,
  summary: 'Vote',
  description: 'The deciding vote publishes the version.',
  input: castVoteSchema,
  responses: decided,
  run: castVote,
})

addWrite({
  path: `${base}/comments`,
  summary: 'Comment',
  input: addCommentSchema,
  responses: answers('Stored.', done),
  run: addComment,
})

addWrite({
  path: `${base}/splits`,
  summary: 'Split a disputed change out',
  input: splitProposalSchema,
  responses: answers(
    'The new draft that holds the change. The rest is a new version, unless the proposal had been returned.',
    z.object({ proposal: z.int() }),
  ),
  run: splitProposal,
})

addWrite({
  path: `${base}/meetings`,
  summary: 'Record the votes of a meeting',
  input: recordMeetingSchema,
  responses: answers('The record, which a second council member must confirm.', z.object({ meeting: z.string() })),
  run: recordMeeting,
})

addWrite({
  path: `${base}/confirmations`,
  summary: 'Confirm the record of a meeting',
  input: confirmMeetingSchema,
  responses: decided,
  run: confirmMeeting,
})

addWrite({
  path: `${base}/annulments`,
  summary: 'Withdraw, reject or contest the record of a meeting',
  input: annulMeetingSchema,
  responses: decided,
  run: annulMeeting,
})

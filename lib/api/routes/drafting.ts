import { z } from 'zod'
import { addChanges, addChangesSchema } from '../../server/drafting/add-changes'
import { removeChange } from '../../server/drafting/remove-change'
import { restoreRevision, restoreRevisionSchema } from '../../server/drafting/restore-revision'
import { saveChange, saveChangeSchema } from '../../server/drafting/save-change'
import { saveSummary, saveSummarySchema } from '../../server/drafting/save-summary'
import { startProposal, startProposalSchema } from '../../server/drafting/start-proposal'
import { submitProposal } from '../../server/drafting/submit-proposal'
import { withdrawProposal } from '../../server/drafting/withdraw-proposal'
import { answers, done, proposalParams, router } from '../router'
import { writesOn } from '../writes'

const base = '/rulesets/{ruleset}/proposals'
const started = answers('The new proposal’s number.', z.object({ proposal: z.int() }))

export const drafting = router()
const addWrite = writesOn(drafting, 'Proposing')

addWrite({
  path: base,
  summary: 'Start a proposal',
  description: 'What a change leaves out comes from the published ruling, so an amendment names only what it changes.',
  input: startProposalSchema,
  responses: started,
  run: startProposal,
})

addWrite({
  path: '/rulesets/{ruleset}/restorations',
  summary: 'Start a proposal that restores an old revision',
  input: restoreRevisionSchema,
  responses: started,
  run: restoreRevision,
})

addWrite({
  method: 'patch',
  path: `${base}/{proposal}/draft`,
  summary: 'Edit the draft’s title, reason or kind of vote',
  input: saveSummarySchema,
  responses: answers('Saved.', done),
  run: saveSummary,
})

addWrite({
  path: `${base}/{proposal}/draft/changes`,
  summary: 'Add changes to the draft',
  input: addChangesSchema,
  responses: answers('Their keys.', z.object({ keys: z.array(z.string()) })),
  run: addChanges,
})

addWrite({
  method: 'put',
  path: `${base}/{proposal}/draft/changes/{key}`,
  summary: 'Replace a change of the draft',
  description: 'To settle a conflict, send the change with the ruling’s latest revision as its base.',
  input: saveChangeSchema,
  responses: answers('The count to send with the next save.', z.object({ saves: z.int() })),
  run: saveChange,
})

addWrite({
  method: 'delete',
  path: `${base}/{proposal}/draft/changes/{key}`,
  summary: 'Remove a change from the draft',
  input: proposalParams.extend({ key: z.string() }),
  responses: answers('Removed.', done),
  run: removeChange,
})

addWrite({
  path: `${base}/{proposal}/versions`,
  summary: 'Submit the draft to the council',
  input: proposalParams,
  responses: answers(
    'The version to vote on. An unchanged draft keeps its version and its votes.',
    z.object({ version: z.int(), isNew: z.boolean() }),
  ),
  run: submitProposal,
})

addWrite({
  path: `${base}/{proposal}/withdrawal`,
  summary: 'Withdraw a proposal',
  input: proposalParams,
  responses: answers('Withdrawn.', done),
  run: withdrawProposal,
})

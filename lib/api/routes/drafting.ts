import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { addChanges, addChangesSchema } from '../../server/drafting/add-changes'
import { removeChange } from '../../server/drafting/remove-change'
import { restoreRevision, restoreRevisionSchema } from '../../server/drafting/restore-revision'
import { saveChange, saveChangeSchema } from '../../server/drafting/save-change'
import { saveSummary, saveSummarySchema } from '../../server/drafting/save-summary'
import { startProposal, startProposalSchema } from '../../server/drafting/start-proposal'
import { submitProposal } from '../../server/drafting/submit-proposal'
import { withdrawProposal } from '../../server/drafting/withdraw-proposal'
import { answers, done, forMembers, jsonBody, proposalParams, router, rulesetParams } from '../router'

const base = '/rulesets/{ruleset}/proposals'
const withBody = { tags: ['Proposing'], ...forMembers('application/json') }
const withoutBody = { tags: ['Proposing'], ...forMembers() }
const inPath = { ruleset: true, proposal: true } as const
const changeParams = proposalParams.extend({ key: z.string() })
const started = answers('The new proposal’s number.', z.object({ proposal: z.int() }))

export const drafting = router()

drafting.openapi(
  createRoute({
    ...withBody,
    method: 'post',
    path: base,
    summary: 'Start a proposal',
    description:
      'What a change leaves out comes from the published ruling, so an amendment names only what it changes.',
    request: { params: rulesetParams, body: jsonBody(startProposalSchema.omit({ ruleset: true })) },
    responses: started,
  }),
  async ({ req, get, json }) =>
    json(await startProposal(get('actor'), { ...req.valid('json'), ...req.valid('param') }), 200),
)

drafting.openapi(
  createRoute({
    ...withBody,
    method: 'post',
    path: '/rulesets/{ruleset}/restorations',
    summary: 'Start a proposal that restores an old revision',
    request: { params: rulesetParams, body: jsonBody(restoreRevisionSchema.omit({ ruleset: true })) },
    responses: started,
  }),
  async ({ req, get, json }) =>
    json(await restoreRevision(get('actor'), { ...req.valid('json'), ...req.valid('param') }), 200),
)

drafting.openapi(
  createRoute({
    ...withBody,
    method: 'patch',
    path: `${base}/{proposal}/draft`,
    summary: 'Edit the draft’s title, reason or kind of vote',
    request: { params: proposalParams, body: jsonBody(saveSummarySchema.omit(inPath)) },
    responses: answers('Saved.', done),
  }),
  async ({ req, get, json }) => {
    await saveSummary(get('actor'), { ...req.valid('json'), ...req.valid('param') })
    return json({}, 200)
  },
)

drafting.openapi(
  createRoute({
    ...withBody,
    method: 'post',
    path: `${base}/{proposal}/draft/changes`,
    summary: 'Add changes to the draft',
    request: { params: proposalParams, body: jsonBody(addChangesSchema.omit(inPath)) },
    responses: answers('Their keys.', z.object({ keys: z.array(z.string()) })),
  }),
  async ({ req, get, json }) =>
    json(await addChanges(get('actor'), { ...req.valid('json'), ...req.valid('param') }), 200),
)

drafting.openapi(
  createRoute({
    ...withBody,
    method: 'put',
    path: `${base}/{proposal}/draft/changes/{key}`,
    summary: 'Replace a change of the draft',
    description: 'To settle a conflict, send the change with the ruling’s latest revision as its base.',
    request: { params: changeParams, body: jsonBody(saveChangeSchema.omit({ ...inPath, key: true })) },
    responses: answers('The count to send with the next save.', z.object({ saves: z.int() })),
  }),
  async ({ req, get, json }) =>
    json(await saveChange(get('actor'), { ...req.valid('json'), ...req.valid('param') }), 200),
)

drafting.openapi(
  createRoute({
    ...withoutBody,
    method: 'delete',
    path: `${base}/{proposal}/draft/changes/{key}`,
    summary: 'Remove a change from the draft',
    request: { params: changeParams },
    responses: answers('Removed.', done),
  }),
  async ({ req, get, json }) => {
    await removeChange(get('actor'), req.valid('param'))
    return json({}, 200)
  },
)

drafting.openapi(
  createRoute({
    ...withoutBody,
    method: 'post',
    path: `${base}/{proposal}/versions`,
    summary: 'Submit the draft to the council',
    request: { params: proposalParams },
    responses: answers(
      'The version to vote on. An unchanged draft keeps its version and its votes.',
      z.object({ version: z.int(), isNew: z.boolean() }),
    ),
  }),
  async ({ req, get, json }) => json(await submitProposal(get('actor'), req.valid('param')), 200),
)

drafting.openapi(
  createRoute({
    ...withoutBody,
    method: 'post',
    path: `${base}/{proposal}/withdrawal`,
    summary: 'Withdraw a proposal',
    request: { params: proposalParams },
    responses: answers('Withdrawn.', done),
  }),
  async ({ req, get, json }) => {
    await withdrawProposal(get('actor'), req.valid('param'))
    return json({}, 200)
  },
)

import { z } from '@hono/zod-openapi'
import { mailboxSchema } from '@/lib/domain/evidence/mailbox'
import {
  fetchMailNow,
  pauseMailbox,
  pauseMailboxSchema,
  readMailbox,
  removeMailbox,
  saveMailbox,
  saveMailboxSchema,
} from '@/lib/server/mailbox/keep-mailbox'
import { answers, done, forMembers, router, rulesetParams } from '../router'
import { writesOn } from '../writes'

const tag = 'Evidence'
const path = '/rulesets/{ruleset}/mailbox'

export const mailbox = router()
const addWrite = writesOn(mailbox, tag)

mailbox.openapi(
  {
    method: 'get',
    path,
    tags: [tag],
    summary: 'Read how the mailbox stands',
    ...forMembers(),
    request: { params: rulesetParams },
    responses: answers('It is null if the ruleset has none.', z.object({ mailbox: mailboxSchema.nullable() })),
  },
  async ({ req, get, json }) => json({ mailbox: await readMailbox(get('actor'), req.valid('param')) }, 200),
)

const stored = answers('It is stored.', done)

addWrite({
  method: 'put',
  path,
  summary: 'Connect an IMAP mailbox, or change it',
  input: saveMailboxSchema,
  responses: stored,
  run: saveMailbox,
})
addWrite({
  method: 'delete',
  path,
  summary: 'Disconnect the mailbox',
  input: rulesetParams,
  responses: answers('The messages that it brought stay.', done),
  run: removeMailbox,
})
addWrite({
  path: `${path}/pause`,
  summary: 'Pause or resume the mailbox',
  input: pauseMailboxSchema,
  responses: stored,
  run: pauseMailbox,
})
addWrite({
  path: `${path}/fetch`,
  summary: 'Look for new mail now',
  input: rulesetParams,
  responses: answers('A running server does so within seconds.', done),
  run: fetchMailNow,
})

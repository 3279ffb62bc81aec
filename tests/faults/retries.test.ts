import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { act, call, formOf } from '../support/http'
import { newInstallation } from '../support/installation'
import { busyClub } from './writers'

test.each(['embedded', 'PostgreSQL'])(
  'a submission that is sent twice at once, and again after a kill, is stored once, on %s',
  async (kind) => {
    const site = await newInstallation(kind)
    const { ruleset, ada, bo, cy, admin, amend } = await site.within(busyClub)
    const [ref, path] = [{ ruleset, proposal: 2 }, `/rulesets/${ruleset}/proposals`]
    const byForm = (person, name, args, fields = {}) => {
      const form = formOf({ ...fields, submission: randomUUID() })
      return (server) => act(server, person, name, [...args, form])
    }
    const byApi = (person, route, body) => {
      const headers = { 'idempotency-key': randomUUID() }
      return (server) => call(server, person, 'POST', route, body, headers)
    }
    const submissions = [
      byApi(ada, path, { changes: [amend(2, 'No.')], reason: 'Because.', submit: true }),
      byForm(bo, '[number]/comment', [ref, {}], { text: 'Fine.' }),
      byApi(bo, `${path}/2/comments`, { text: 'Still fine.' }),
      byForm(bo, '[number]/vote', [{ ...ref, version: 1 }, 'approve']),
      byApi(cy, `${path}/2/votes`, { version: 1, choice: 'approve' }),
      byForm(ada, '[ruleset]/startProposal', [ruleset, [{ kind: 'create' }]]),
      byForm(bo, 'releases/release', [ruleset, undefined], { name: 'One' }),
      byForm(admin, 'members/invite', [], { email: 'new@mail.example', admin: 'on' }),
      byForm(ada, 'account/createToken', [], { name: 'Tool' }),
    ]
    let server = await site.serve()
    const actions = async () => (await call(server, admin, 'GET', '/audit')).entries.map(({ action }) => action)
    const before = (await actions()).length

    const answers = []
    for (const send of submissions) {
      const [first, second] = await Promise.all([send(server), send(server)])
      expect([first.http, first.ok ?? true, second]).toEqual([200, true, first])
      answers.push(first)
    }
    await server.stop('SIGKILL')
    server = await site.serve()
    for (const [index, send] of submissions.entries()) expect(await send(server)).toEqual(answers[index])

    expect((await actions()).reverse().slice(before)).toEqual([
      ...[
        'proposal.start',
        'proposal.submit',
        'proposal.comment',
        'proposal.comment',
        'proposal.vote',
        'proposal.vote',
      ],
      ...['proposal.enact', 'proposal.start', 'release.name', 'member.invite', 'token.create'],
    ])
    console.log(
      `${kind}: ${submissions.length} submissions, each sent three times, were stored once and answered alike.`,
    )
  },
)

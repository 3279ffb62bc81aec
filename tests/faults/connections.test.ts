// The built server is killed, doubled and restored while it delivers and fetches.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { started } from '../support/delivering'
import { discordStandIn } from '../support/discord'
import { dovecot, listMessage, MAIL_PASSWORD } from '../support/dovecot'
import { call } from '../support/http'
import { equippedClub, newInstallation } from '../support/installation'
import { GIT_TOKEN, gitServer, SIGNING_SECRET, webhookReceiver } from '../support/peers'

const PATIENCE = { timeout: 120_000, interval: 50 }
const ALLOWED = { LAWSPEAKER_ALLOW_ADDRESSES: '127.0.0.1' }

async function connected(kind) {
  const site = await newInstallation(kind)
  const club = await site.within(equippedClub)
  const [repo, hook, discord] = await Promise.all([gitServer(), webhookReceiver(), discordStandIn()].map(started))
  const state = { server: await site.serve(ALLOWED) }
  const api = (person, method, path, body) =>
    call(state.server, person, method, `/rulesets/${club.ruleset}${path}`, body)
  const list = async () => (await api(club.admin, 'GET', '/destinations')).destinations
  const settled = () =>
    expect.poll(async () => (await list()).map((one) => one.state), PATIENCE).toEqual(['current', 'current', 'current'])
  const wanted = [
    [{ kind: 'git', address: repo.address }, GIT_TOKEN],
    [{ kind: 'webhook', address: hook.address }, SIGNING_SECRET],
    [{ kind: 'discord' }, discord.channel],
  ].map(([settings, secret]) => ({ name: settings.kind, settings: { ...settings, trigger: 'decision' }, secret }))
  for (const destination of wanted) await api(club.admin, 'POST', '/destinations', destination)
  await settled()
  async function decide(answer) {
    const { proposal } = await api(club.ada, 'POST', '/proposals', {
      reason: 'Because.',
      submit: true,
      changes: [club.amend(1, answer)],
    })
    for (const voter of [club.bo, club.cy])
      await api(voter, 'POST', `/proposals/${proposal}/votes`, { version: 1, choice: 'approve' })
  }
  const posted = () =>
    discord.seen.messages.flatMap(({ embeds }) => embeds.map(({ description }) => description.split('\n').at(-1)))
  const rulings = async () => (await api(null, 'GET', '/dataset')).rulings
  return { site, club, state, repo, hook, discord, wanted, api, list, settled, decide, posted, rulings }
}

describe.each(['embedded', 'PostgreSQL'])('on %s', (kind) => {
  test('a kill before a delivery arrives, or before its answer does, loses nothing and doubles no commit', async () => {
    const { site, club, state, repo, hook, discord, settled, decide, posted, rulings } = await connected(kind)
    const peers = [repo, hook, discord]
    repo.only = /\/git-receive-pack$/
    for (const mode of ['hang', 'swallow']) {
      for (const peer of peers) Object.assign(peer, { mode, held: 0 })
      await decide(`Before the ${mode}.`)
      await expect.poll(() => peers.map(({ held }) => held), PATIENCE).toEqual([1, 1, 1])
      await decide(`After the ${mode}.`)
      await state.server.stop('SIGKILL')
      for (const peer of peers) peer.mode = 'work'
      state.server = await site.serve(ALLOWED)
      await settled()
    }
    const answers = ['Before the hang.', 'After the hang.', 'Before the swallow.', 'After the swallow.']
    const committed = [3, 2, 1, 0].map(
      (back) => /Ruling:\*\* (.*)/.exec(repo.read(`${club.ruleset}.md`, `main~${back}`))[1],
    )
    expect([repo.log().length, committed]).toEqual([5, answers])
    expect(hook.mirror()).toEqual(await rulings())
    // Discord has no way to tell a repeat, so the message whose answer was lost is posted twice.
    expect(posted()).toEqual(answers.toSpliced(2, 0, answers[2]))
  })

  test('a kill while mail is fetched loses no message and doubles none', async () => {
    const mail = await started(dovecot())
    await mail.receive(...Array.from({ length: 350 }, (_, index) => listMessage(index + 1)))
    const site = await newInstallation(kind)
    const { ruleset, admin } = await site.within(equippedClub)
    const path = `/rulesets/${ruleset}/mailbox`
    let server = await site.serve(ALLOWED)
    const read = async () => (await call(server, admin, 'GET', path)).mailbox
    await call(server, admin, 'PUT', path, { settings: mail.settings, password: MAIL_PASSWORD })
    await expect.poll(async () => (await read()).added, PATIENCE).toBeGreaterThan(0)
    await server.stop('SIGKILL')
    const held = () => site.within(() => db().evidence.count({ where: { kind: 'mail' } }))
    expect(await held()).toBeLessThan(350)
    server = await site.serve(ALLOWED)
    await expect.poll(read, PATIENCE).toMatchObject({ state: 'working', added: 350 })
    await server.stop()
    expect(await held()).toBe(350)
  })
})

test('two servers deliver each decision once, and in order', async () => {
  const { site, repo, hook, settled, decide, posted } = await connected('PostgreSQL')
  await site.serve(ALLOWED)
  const answers = ['One.', 'Two.', 'Three.', 'Four.']
  for (const answer of answers) {
    await decide(answer)
    await settled()
  }
  expect([repo.log().length, hook.received.length, posted()]).toEqual([5, 5, answers])
})

test('a backup holds no secret, and its restore sends nothing until an admin has resumed', async () => {
  const { site, club, state, repo, hook, wanted, api, list, settled, decide } = await connected('embedded')
  const mail = await started(dovecot())
  await api(club.admin, 'PUT', '/mailbox', { settings: mail.settings, password: MAIL_PASSWORD })
  const backup = join(site.folder, 'club.tar.gz')
  await site.cli.json(['backup', backup])
  const everything = String(gunzipSync(readFileSync(backup))) + state.server.errors()
  expect(
    [hook.address, GIT_TOKEN, SIGNING_SECRET, 'channels-token', MAIL_PASSWORD].map((text) => everything.includes(text)),
  ).toEqual([true, false, false, false, false])
  await decide('Lost with the server.')
  await settled()
  await state.server.stop()

  const restored = await newInstallation('embedded')
  await restored.cli.json(['restore', backup])
  state.server = await restored.serve(ALLOWED)
  await decide('Decided on the copy.')
  const destinations = await list()
  expect([...destinations, (await api(club.admin, 'GET', '/mailbox')).mailbox].map((one) => one.state)).toEqual(
    Array(4).fill('noSecret'),
  )
  const path = `/destinations/${destinations[0].id}`
  expect((await api(club.admin, 'POST', `${path}/pause`, { isPaused: false })).http).toBe(409)
  await api(club.admin, 'PUT', path, wanted[0])
  expect((await list())[0].state).toBe('paused')
  await api(club.admin, 'POST', `${path}/pause`, { isPaused: false })
  // The repository has a decision that the backup lacks, and keeps it.
  await expect.poll(async () => (await list())[0], PATIENCE).toMatchObject({ state: 'edited', isDiverged: true })
  expect([repo.log().length, hook.received.length]).toEqual([2, 2])
})

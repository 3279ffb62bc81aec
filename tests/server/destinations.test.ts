import { expect, test, vi } from 'vitest'
import { describeState } from '@/lib/domain/destinations/status'
import { db } from '@/lib/server/db/installation'
import { readDesk } from '@/lib/server/desk/read-desk'
import { pauseDestination, removeDestination, sendNow } from '@/lib/server/destinations/control-destination'
import { listDestinations } from '@/lib/server/destinations/read-destinations'
import { editDestination } from '@/lib/server/destinations/save-destination'
import { importFiles } from '@/lib/server/imports/import-files'
import { listJobs } from '@/lib/server/jobs/list-jobs'
import { changesSince } from '@/lib/server/published/changes'
import { redactPerson } from '@/lib/server/redaction/redact-person'
import { saveItem } from '@/lib/server/register/save-item'
import { withholdRelease } from '@/lib/server/releases/withhold-release'
import { file, OPERATOR, refusal } from '../support/club'
import { allowLoopback, deliver, publishingClub, started } from '../support/delivering'
import { discordStandIn } from '../support/discord'
import { GIT_TOKEN, gitServer, peer, SIGNING_SECRET, webhookReceiver } from '../support/peers'

async function hooked(settings = {}) {
  const club = await publishingClub()
  const hook = await started(webhookReceiver())
  const there = await club.connect(
    { kind: 'webhook', address: hook.address, trigger: 'decision', ...settings },
    SIGNING_SECRET,
  )
  await deliver()
  return { club, hook, there, state: async () => describeState(await there.status()) }
}

test('a webhook gets what changes?since= gave at each decision, signed and in order', async () => {
  const { club, hook, state } = await hooked()
  const expected = [JSON.stringify(await changesSince(await club.view(), { since: 0 }))]
  for (const answer of ['One.', 'Two.', 'Three.']) {
    const since = (await club.view()).sequence
    await club.enact(club.amend(1, answer))
    expected.push(JSON.stringify(await changesSince(await club.view(), { since })))
  }
  expect(await state()).toBe('3 changes behind')
  await deliver()
  expect([await state(), hook.received.map(({ text }) => text)]).toEqual(['Up to date', expected])
  await deliver()
  expect([hook.received.length, await db().job.count({ where: { kind: 'delivery' } })]).toEqual([4, 0])
})

test('a request that had no answer is repeated with its id before anything newer', async () => {
  const { club, hook, there, state } = await hooked()
  const rename = (name) =>
    saveItem(OPERATOR, { ruleset: club.ruleset, kind: 'sections', id: 'firing', fields: { name } })
  await rename('Burning')
  allowLoopback(1)
  hook.mode = 'swallow'
  await deliver()
  expect(await there.status()).toMatchObject({
    state: 'behind',
    lastError: '127.0.0.1 did not answer in time.',
    isSending: false,
  })
  // Compared with the cursor, nothing would differ now, and the follower would keep the wrong name.
  await rename('Firing')
  hook.mode = 'work'
  await deliver({ isLater: false })
  expect(await state()).toBe('2 changes behind')
  await sendNow(club.bo, there.ref)
  await deliver({ isLater: false })
  const [, lost, repeated] = hook.received
  expect([await state(), repeated, hook.mirror()]).toEqual(['Up to date', lost, (await club.dataset()).rulings])
})

test('a refusal is tried again, Retry-After is kept to, and 410 pauses', async () => {
  const { club, hook, there, state } = await hooked()
  await club.enact(club.amend(1, 'One.'))
  Object.assign(hook, { mode: 429, headers: { 'retry-after': '600' } })
  await deliver()
  hook.mode = 'work'
  await sendNow(club.bo, there.ref)
  await deliver()
  expect([await state(), hook.requests]).toEqual(['1 change behind', 2])
  expect(await listJobs(OPERATOR)).toContainEqual(expect.objectContaining({ kind: 'delivery', state: 'waiting' }))

  await db().destination.updateMany({ data: { waitUntil: new Date() } })
  Object.assign(hook, { mode: 410, headers: {} })
  await deliver()
  await deliver()
  expect([await state(), hook.requests]).toEqual(['Paused · 1 change behind', 3])
  hook.mode = 'work'
  await pauseDestination(OPERATOR, { ...there.ref, isPaused: false })
  await deliver()
  expect(await there.status()).toMatchObject({ state: 'current', lastError: null })
})

test('a redirect is not followed, and an answer that is too large or never ends is cut off', async () => {
  const { club, hook, there } = await hooked()
  const elsewhere = await started(webhookReceiver())
  await club.enact(club.amend(1, 'One.'))
  Object.assign(hook, { mode: 307, headers: { location: elsewhere.address } })
  await deliver()
  expect([(await there.status()).lastError, elsewhere.requests]).toEqual([expect.stringContaining('redirect'), 0])

  allowLoopback(1)
  const errors = []
  for (const answer of [{ body: Buffer.alloc(2 ** 20 + 1) }, { headers: { 'content-length': 9 }, body: 'half' }]) {
    const { url } = await started(peer(() => ({ status: 200, headers: answer.headers ?? {}, body: answer.body })))
    const other = await club.connect({ kind: 'webhook', address: url, trigger: 'decision' })
    await deliver()
    errors.push(await other.status())
  }
  expect(errors).toMatchObject([
    { state: 'unsent', lastError: expect.stringContaining('larger than 1 MB') },
    { state: 'unsent', lastError: expect.stringContaining('127.0.0.1') },
  ])
})

test('the desk tells an archivist of a failing destination, and a redaction says that it cannot reach one', async () => {
  const { club, hook } = await hooked()
  const stuck = async (person) => (await readDesk(person))[0].stuck.destinations
  expect(await stuck(club.ada)).toBe(0)
  hook.mode = 500
  await club.enact(club.amend(1, 'One.'))
  await deliver()
  expect([await stuck(club.ada), await stuck(club.bo)]).toEqual([1, 0])
  const { stays } = await redactPerson(club.ada, { ruleset: club.ruleset, name: 'Anna Roth', dryRun: true })
  expect(stays).toMatchObject([{ place: expect.stringContaining('There') }])
})

test('a destination that catches up after a redaction gets no state from before it', async () => {
  const { club, hook } = await hooked()
  await club.enact(club.amend(3, 'Ask Anna Roth.'))
  const { id } = await club.release('Withheld')
  await club.enact(club.amend(3, 'Ask the referee.'))
  await redactPerson(club.ada, { ruleset: club.ruleset, name: 'Anna Roth' })
  await withholdRelease(club.bo, { ruleset: club.ruleset, release: id })
  await deliver()
  expect([JSON.stringify(hook.received).includes('Anna'), hook.mirror()]).toEqual([
    false,
    (await club.dataset()).rulings,
  ])
})

test('one that hangs holds up no other', async () => {
  const { club, hook } = await hooked()
  const other = await started(webhookReceiver())
  await club.connect({ kind: 'webhook', address: other.address, trigger: 'decision' }, SIGNING_SECRET)
  await club.enact(club.amend(1, 'One.'))
  hook.mode = 'hang'
  const round = deliver()
  await vi.waitUntil(() => hook.held === 1 && other.received.length === 1, 15_000)
  expect(await db().job.count({ where: { kind: 'delivery', lastError: { not: null } } })).toBe(0)
  hook.close()
  await round
})

test('loopback is refused unless the operator allows it, by address and by name', async () => {
  const { club, hook } = await hooked()
  await db().destination.deleteMany()
  vi.stubEnv('LAWSPEAKER_ALLOW_ADDRESSES', '')
  await expect(club.connect({ kind: 'webhook', address: hook.address })).rejects.toMatchObject(
    refusal('invalid', 'private network'),
  )
  const named = await club.connect({
    kind: 'webhook',
    address: hook.address.replace('127.0.0.1', 'localhost'),
    trigger: 'decision',
  })
  await deliver()
  expect([(await named.status()).lastError, hook.requests]).toEqual([expect.stringContaining('private network'), 1])
})

test('a secret is given once, and is in no list, job, audit entry or log', async () => {
  const log = vi.spyOn(process.stderr, 'write')
  const club = await publishingClub()
  const hook = await started(webhookReceiver())
  const discord = await started(discordStandIn())
  const made = await club.connect({
    kind: 'webhook',
    address: `${hook.address}?key=their-own-key`,
    trigger: 'decision',
  })
  await club.connect({ kind: 'discord', trigger: 'decision' }, discord.channel)
  await club.connect({ kind: 'git', address: hook.url, trigger: 'decision' }, GIT_TOKEN)
  discord.mode = 500
  await deliver()
  hook.secret = made.secret
  await deliver()
  expect((await made.status()).state).toBe('current')

  const again = await editDestination(OPERATOR, { ...made.ref, name: 'Other', settings: made.settings })
  const visible = JSON.stringify([
    again,
    await listDestinations(club.bo, { ruleset: club.ruleset }),
    await db().job.findMany(),
    await db().auditEntry.findMany(),
    log.mock.calls,
  ])
  expect(visible).toContain('delivery.failed')
  expect(
    [made.secret.slice(6), GIT_TOKEN, 'channels-token', 'their-own-key'].filter((secret) => visible.includes(secret)),
  ).toEqual([])
  log.mockRestore()
})

test('two admins do not overwrite each other, and a token does not follow to another host', async () => {
  const club = await publishingClub()
  const there = await club.connect({ kind: 'git', address: 'https://git.example/faq.git' }, GIT_TOKEN)
  const edit = (settings, more = {}) =>
    editDestination(OPERATOR, { ...there.ref, name: 'There', settings: { ...there.settings, ...settings }, ...more })
  await edit({ folder: 'faq' }, { saves: 0 })
  await expect(edit({ branch: 'x' }, { saves: 0 })).rejects.toMatchObject(refusal('conflict', 'after you opened'))
  await expect(edit({ address: 'https://other.example/faq.git' })).rejects.toMatchObject(refusal('invalid', 'again'))
  await expect(club.connect({ kind: 'git', address: 'https://git.example/faq', folder: 'faq' })).rejects.toMatchObject(
    refusal('invalid', 'already'),
  )
  await removeDestination(OPERATOR, there.ref)
  expect(await listDestinations(club.bo, { ruleset: club.ruleset })).toEqual([])
})

test.each([
  [{ address: 'git@git.example:club/faq.git' }, 'SSH'],
  [{ address: 'https://me:token@git.example/faq' }, 'out of the address'],
  [{ branch: 'a..b' }, 'A branch'],
  [{ branch: '+main' }, 'A branch'],
  [{ folder: '../up' }, 'A folder'],
  [{ folder: '.github/workflows' }, 'A folder'],
  [{ format: 'site', language: 'fr' }, 'language'],
])('the settings %j are refused', async (settings, words) => {
  const club = await publishingClub()
  await expect(club.connect({ kind: 'git', address: 'https://git.example/faq', ...settings })).rejects.toMatchObject(
    refusal('invalid', words),
  )
})

test('no draft, evidence, embargoed decision, private ruleset or withheld release is sent anywhere', async () => {
  const club = await publishingClub()
  const [hook, repo, discord] = await Promise.all([webhookReceiver(), gitServer(), discordStandIn()].map(started))
  const connectAll = async ({ connect }, trigger, folder) => [
    await connect({ kind: 'webhook', address: hook.address, trigger }, SIGNING_SECRET),
    await connect({ kind: 'git', address: repo.address, trigger, format: 'site', folder }, GIT_TOKEN),
    await connect({ kind: 'discord', trigger }, discord.channel),
  ]
  await importFiles(OPERATOR, { ruleset: 'unborn', files: [file('Q: SECRET?\nA: Yes.')], adopt: true, isPrivate: true })
  const unborn = await connectAll(await publishingClub({ ruleset: 'unborn' }), 'decision', 'private')
  await connectAll(club, 'release', 'released')
  await club.enact(club.amend(3, 'Ask Anna Roth.'))
  const { id } = await club.release('Withheld')
  await club.enact(club.amend(3, 'Ask the referee.'))
  await redactPerson(club.ada, { ruleset: club.ruleset, name: 'Anna Roth' })
  await withholdRelease(club.bo, { ruleset: club.ruleset, release: id })
  await deliver()
  expect([hook.requests, repo.requests, discord.requests]).toEqual([0, 0, 0])
  expect((await Promise.all(unborn.map(({ status }) => status()))).map(({ state }) => state)).toEqual([
    'private',
    'private',
    'private',
  ])
  await expect(sendNow(OPERATOR, unborn[1].ref)).rejects.toMatchObject(refusal('conflict', 'private'))

  await connectAll(club, 'decision', 'latest')
  await club.propose(club.amend(2, 'SECRET draft.'))
  await importFiles(club.ada, { ruleset: club.ruleset, kind: 'note', files: [file('SECRET note', 'note.txt')] })
  const embargoed = await club.propose(club.amend(1, 'SECRET until its day.'), { notBefore: '2999-01-01' })
  await club.vote(club.bo, embargoed)
  await club.vote(club.cy, embargoed)
  await club.release('Public')
  await deliver()
  await deliver()
  const sent = JSON.stringify([hook.received, discord.seen.messages]) + repo.git('log', '--patch', '--text', 'main')
  expect([sent.includes('SECRET '), sent.includes('SECRET?'), sent.includes('The door'), repo.log().length]).toEqual([
    false,
    false,
    true,
    2,
  ])
  expect(JSON.stringify([hook.received, discord.seen.messages])).not.toContain('Anna Roth')
})

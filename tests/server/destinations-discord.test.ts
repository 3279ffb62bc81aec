import { generateKeyPairSync } from 'node:crypto'
import { expect, test } from 'vitest'
import { createApi } from '@/lib/api/app'
import { db } from '@/lib/server/db/installation'
import { interactionPath, setUpCommand } from '@/lib/server/destinations/discord-command'
import { searchRulings } from '@/lib/server/published/search'
import { OPERATOR, refusal } from '../support/club'
import { allowLoopback, deliver, ORIGIN, publishingClub, started } from '../support/delivering'
import { BOT_TOKEN, discordStandIn, faultsIn } from '../support/discord'

async function following(settings = {}, limits = {}) {
  const club = await publishingClub()
  const discord = await started(discordStandIn(limits))
  discord.send = createApi('operator').fetch
  const there = await club.connect({ kind: 'discord', trigger: 'decision', ...settings }, discord.channel)
  await deliver()
  const titles = () =>
    discord.seen.messages.flatMap(({ embeds }) => embeds.map(({ title }) => title.split(' · ').slice(0, 2).join(' ')))
  return {
    club,
    discord,
    there,
    titles,
    messages: discord.seen.messages,
    endpoint: ORIGIN + interactionPath(there.ref.destination),
  }
}
const create = (question, answer) => ({
  kind: 'create',
  wording: {
    question,
    answer: { type: 'doc', content: [{ type: 'paragraph', content: [{ type: 'text', text: answer }] }] },
    sections: ['firing'],
  },
})

test('a channel hears of each decision once, with the question before the answer, and of a release in short', async () => {
  const { club, messages, titles } = await following()
  expect(messages).toMatchObject([{ content: expect.stringContaining('now follows'), embeds: [] }])
  await club.enact([club.amend(1, 'Yes, with care.'), { kind: 'obsolete', ruling: club.id(2), reason: 'Gone.' }])
  await club.release('Spring')
  await deliver()
  expect(titles()).toEqual([`${club.id(1)} Changed`, `${club.id(2)} Retired`])
  expect(messages[1].embeds[0]).toMatchObject({
    url: `${ORIGIN}/rulings/${club.id(1)}`,
    description: '**Can a potter open the kiln twice in one round?**\n\nYes, with care.',
  })
  expect(messages[1].embeds[1].description).not.toContain((await club.ruling(2)).answer.text)
  expect(messages[2]).toMatchObject({
    content: expect.stringMatching(/Release: Spring[\s\S]*releases\/spring>$/),
    embeds: [],
  })
})

test('long rulings keep to the lengths and the rate limit, say that they are cut, and ping nobody', async () => {
  const { club, discord, there, messages, titles } = await following(
    { trigger: 'release' },
    { limit: 2, windowMs: 1000 },
  )
  await club.enact(
    Array.from({ length: 12 }, (_, nth) =>
      create(`${'*_'.repeat(400)} @everyone ${nth}?`, `<@&1> ||x|| [a](https://a.example) ${'\\* '.repeat(3000)}`),
    ),
  )
  await club.release('@everyone', `@here ${'*'.repeat(1900)}`)
  await deliver()
  expect([(await there.status()).state, discord.seen.pings, discord.seen.tooFast, titles().length]).toEqual([
    'current',
    0,
    0,
    10,
  ])
  expect(messages.length).toBeGreaterThan(2)
  expect(messages.map(({ allowed_mentions }) => allowed_mentions)).toEqual(messages.map(() => ({ parse: [] })))
  expect(messages[0].content).toMatch(/first 10\. The page has them all\.\n<https/)
  expect(messages.at(-1).embeds.at(-1).description).toMatch(
    /\n\n\\<\\@&1> \\\|\\\|x\\\|\\\| \\\[a\\\].*…\n\nThis is shortened/,
  )
})

test('a channel that refuses or hangs in the middle gets the rest, and no message twice', async () => {
  const { club, discord, there, titles } = await following({}, { limit: 100 })
  await club.enact(Array.from({ length: 10 }, (_, nth) => create(`Question ${nth}?`, 'word '.repeat(400))))
  allowLoopback(1)
  for (const mode of [500, 'hang']) {
    const passes = discord.requests + 1
    Object.assign(discord, { mode, only: { test: () => discord.requests > passes } })
    await deliver()
    expect(await there.status()).toMatchObject({ state: 'behind', lastError: expect.stringMatching(/500|in time/) })
  }
  discord.mode = 'work'
  await deliver()
  expect(titles()).toEqual([4, 5, 6, 7, 8, 9, 10, 11, 12, 13].map((number) => `${club.id(number)} New`))
})

test('a webhook that Discord does not know is not called again', async () => {
  const { club, discord, there } = await following()
  await club.enact(club.amend(1, 'One.'))
  discord.mode = 404
  await deliver()
  await deliver()
  expect([await there.status(), discord.requests]).toMatchObject([
    { state: 'paused', lastError: expect.stringContaining('does not know') },
    2,
  ])
})

test('/ruling is set up with a token that is not stored, and takes only what Discord has just signed', async () => {
  const { discord, there, endpoint } = await following()
  expect((await discord.interact(endpoint, { type: 1 })).status).toBe(401)
  await expect(setUpCommand(OPERATOR, { ...there.ref, token: 'wrong' }, ORIGIN)).rejects.toMatchObject(
    refusal('invalid', 'token'),
  )
  await setUpCommand(OPERATOR, { ...there.ref, token: BOT_TOKEN }, ORIGIN)
  expect([discord.seen.endpoint, [...discord.seen.commands.keys()]]).toEqual([endpoint, ['ruling']])
  expect(JSON.stringify(await db().destination.findMany())).not.toContain(BOT_TOKEN)

  const statusOf = async (...given) => (await discord.interact(...given)).status
  expect(await discord.interact(endpoint, { type: 1 })).toEqual({ status: 200, type: 1 })
  expect(await statusOf(endpoint, { type: 1 }, { signer: generateKeyPairSync('ed25519').privateKey })).toBe(401)
  expect(await statusOf(endpoint, { type: 1 }, { at: Date.now() - 600_000 })).toBe(401)
  expect(await statusOf(`${endpoint}0`, { type: 1 })).toBe(401)
  expect(await statusOf(endpoint, { kind: 'nonsense' })).toBe(400)
})

test('/ruling shows an answer only where search is sure of one', async () => {
  const { club, discord, there, endpoint } = await following()
  await setUpCommand(OPERATOR, { ...there.ref, token: BOT_TOKEN }, ORIGIN)
  const view = await club.view()
  const seen = new Set()
  for (const words of [
    'Can a potter open the kiln twice in one round?',
    club.id(1),
    'kiln',
    'potter round cart',
    'zebra umbrella @everyone',
    club.id(99),
    '*'.repeat(500),
    'ü'.repeat(500),
    '',
  ]) {
    const { type, data } = await discord.ask(endpoint, words)
    const { confidence } = searchRulings(view, { text: words, size: 10, foldsSame: true })
    seen.add(confidence)
    expect([words, type, faultsIn(data), data.allowed_mentions]).toEqual([words, 4, [], { parse: [] }])
    expect([words, JSON.stringify(data).includes('No. The door')]).toEqual([words, confidence === 'answered'])
    if (confidence === 'none') expect(data.content).toContain('No ruling was found')
  }
  expect([...seen].sort()).toEqual(['answered', 'none', 'unsure'])
})

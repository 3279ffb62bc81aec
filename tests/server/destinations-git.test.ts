import { chmodSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { previewDestination } from '@/lib/server/destinations/preview-destination'
import { editDestination } from '@/lib/server/destinations/save-destination'
import { datasetText } from '@/lib/server/published/dataset'
import { releasePieces } from '@/lib/server/published/releases'
import { saveItem } from '@/lib/server/register/save-item'
import { OPERATOR } from '../support/club'
import { allowLoopback, deliver, ORIGIN, publishingClub, started } from '../support/delivering'
import { GIT_TOKEN, gitServer } from '../support/peers'
import { connected } from '../support/repository'

test('each release is one commit with its notes, beside files that stay as they were', async () => {
  const { club, repo, there, state, file } = await connected(
    { trigger: 'release', folder: '/docs/faq/' },
    async (repo) =>
      repo.commit('Begin', { 'README.md': 'Ours.', 'docs/faq/notes.md': 'Ours too.', 'docs/faq-old/x': 'And this.' }),
  )
  expect([await state(), repo.requests]).toEqual(['Waits for a release', 0])

  await club.release('Spring')
  await deliver()
  await club.enact(club.amend(1, 'Yes, with care.'))
  await deliver()
  expect([await state(), repo.log()]).toEqual(['Up to date', ['Begin', 'Release: Spring']])

  await club.release('Summer', 'For the cup.')
  await club.enact(club.amend(1, 'Never.'))
  await club.release('Autumn')
  await club.enact(club.amend(1, 'Not released.'))
  expect(await state()).toBe('2 releases behind')
  const preview = await previewDestination(club.bo, { ...there.ref, origin: ORIGIN })
  await deliver()

  expect(repo.log()).toEqual(['Begin', 'Release: Spring', 'Release: Summer', 'Release: Autumn'])
  const message = repo.git('log', '-1', '--format=%B', 'main~1').trim()
  expect(message).toMatch(
    new RegExp(`^Release: Summer\n\nFor the cup.\n\n1 changed.*\n\nChanged.*\n- ${club.id(1)}: Can a potter`),
  )
  expect([preview.message.trim(), preview.texts]).toEqual([message, [repo.read(`docs/faq/${file}`, 'main~1')]])
  expect(repo.read(`docs/faq/${file}`)).toContain('**Ruling:** Never.')
  expect(repo.read(`docs/faq/${file}`)).toContain(`[${club.id(1)}](${ORIGIN}/rulings/${club.id(1)})`)
  expect(repo.git('diff', '--name-only', 'main~3', 'main').trim().split('\n')).toEqual([
    `docs/faq/.lawspeaker-${club.ruleset}.json`,
    `docs/faq/${file}`,
  ])
})

test('JSON in one file is the dataset, and at a release it has the release’s bytes', async () => {
  const { club, repo } = await connected({ format: 'json' })
  expect(repo.read(`${club.ruleset}.json`)).toBe(datasetText(await club.view()))
  await club.connect({ kind: 'git', address: repo.address, format: 'json', branch: 'data/released' }, GIT_TOKEN)
  const release = await club.release('One')
  await deliver()
  expect(repo.read(`${club.ruleset}.json`, 'data/released')).toBe(
    String(Buffer.concat(await releasePieces(await club.view(), release))),
  )
})

test('another layout replaces our files, and a decision touches only the file that it changes', async () => {
  const { club, repo, there } = await connected({ layout: 'sections' })
  const ours = () => repo.files().filter((path) => !path.startsWith('.'))
  expect(ours()).toEqual(['sections/basic-rules.md', 'sections/trading.md'])
  await club.enact(club.amend(1, 'Yes, with care.'))
  await deliver()
  expect(repo.git('diff', '--name-only', 'main~1', 'main', '--', 'sections').trim()).toBe('sections/basic-rules.md')

  await saveItem(OPERATOR, { ruleset: club.ruleset, kind: 'terms', id: null, fields: { name: 'Kiln' } })
  await editDestination(OPERATOR, {
    ...there.ref,
    name: 'There',
    settings: { ...there.settings, layout: 'terms', format: 'json' },
  })
  await deliver()
  expect(ours()).toEqual(['index.json', 'terms/_other.json', 'terms/kiln.json'])
  const ids = ours()
    .slice(1)
    .flatMap((path) => JSON.parse(repo.read(path)).rulings.map(({ id }) => id))
  expect(ids.sort()).toEqual([1, 2, 3].map(club.id))
})

test('the static site is committed whole, and sending it again makes no commit', async () => {
  const { club, repo, look, state } = await connected({ format: 'site', branch: 'gh-pages' })
  expect(repo.files('gh-pages')).toEqual(
    expect.arrayContaining(['.nojekyll', 'index.html', 'dataset.json', `rulings/${club.id(1)}.html`]),
  )
  await look()
  expect([await state(), repo.log('gh-pages').length]).toEqual(['Up to date', 1])
})

test('a server that refuses, hangs, or takes a push without answering gets each commit once', async () => {
  const { club, repo, there, state } = await connected()
  await club.enact(club.amend(1, 'One.'))
  const tryWith = async (mode, only = /./) => {
    Object.assign(repo, { mode, only })
    await deliver()
    return [await state(), (await there.status()).lastError, repo.log().length]
  }
  expect(await tryWith(503)).toEqual(['1 change behind', expect.stringContaining('503'), 1])
  const hook = join(repo.bare, 'hooks', 'pre-receive')
  writeFileSync(hook, '#!/bin/sh\nexit 1\n', { mode: 0o755 })
  expect(await tryWith('work')).toEqual(['1 change behind', expect.stringContaining('hook declined'), 1])
  chmodSync(hook, 0o644)
  allowLoopback(1)
  expect(await tryWith('hang')).toEqual(['1 change behind', expect.stringContaining('did not answer in time'), 1])
  allowLoopback(3)
  expect(await tryWith('swallow', /\/git-receive-pack$/)).toEqual([
    '1 change behind',
    expect.stringContaining('did not answer in time'),
    2,
  ])
  allowLoopback()
  await club.enact(club.amend(1, 'Two.'))
  expect(await tryWith('work')).toEqual(['Up to date', null, 3])
})

test('a push by someone else in the middle of ours is kept', async () => {
  const { club, repo, there, state } = await connected()
  await club.enact(club.amend(1, 'One.'))
  let pushes = 0
  repo.only = {
    test: (url) =>
      url.endsWith('service=git-receive-pack') && pushes++ === 0 && repo.commit('Theirs', { 'other.txt': 'x' }),
  }
  await deliver()
  expect((await there.status()).lastError).toContain('Someone else pushed')
  await deliver()
  expect([await state(), repo.log().slice(1), repo.read('other.txt')]).toEqual([
    'Up to date',
    ['Theirs', expect.stringContaining('1 changed')],
    'x',
  ])
})

test('a wrong token and an address that is no repository are named', async () => {
  const club = await publishingClub()
  const repo = await started(gitServer())
  const wrong = await club.connect({ kind: 'git', address: repo.address, trigger: 'decision' }, 'another')
  const missing = await club.connect({ kind: 'git', address: `${repo.url}/none.git`, trigger: 'decision' }, GIT_TOKEN)
  await deliver()
  expect([(await wrong.status()).lastError, (await missing.status()).lastError]).toEqual([
    expect.stringContaining('did not accept the token'),
    expect.stringContaining('Check the address'),
  ])
})

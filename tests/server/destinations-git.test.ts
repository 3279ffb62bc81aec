import { chmodSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { describeState } from '@/lib/domain/destinations/status'
import { db } from '@/lib/server/db/installation'
import { overwriteEdits, sendNow } from '@/lib/server/destinations/control-destination'
import { importEdits } from '@/lib/server/destinations/import-edits'
import { previewDestination } from '@/lib/server/destinations/preview-destination'
import { editDestination } from '@/lib/server/destinations/save-destination'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { datasetText } from '@/lib/server/published/dataset'
import { releasePieces } from '@/lib/server/published/releases'
import { saveItem } from '@/lib/server/register/save-item'
import { stampOf } from '@/lib/server/shown'
import { OPERATOR, refusal } from '../support/club'
import { allowLoopback, deliver, ORIGIN, publishingClub, started } from '../support/delivering'
import { GIT_TOKEN, gitServer } from '../support/peers'

const moveToTop = ({ ruleset }, id) =>
  saveItem(OPERATOR, { ruleset, kind: 'sections', id, fields: { name: 'Trading', parent: null } })

async function connected(settings = {}, prepare = async () => {}) {
  const club = await publishingClub()
  const repo = await started(gitServer())
  await moveToTop(club, 'trading')
  await prepare(repo, club)
  const there = await club.connect({ kind: 'git', address: repo.address, trigger: 'decision', ...settings }, GIT_TOKEN)
  await deliver()
  const look = () => sendNow(club.bo, there.ref).then(() => deliver())
  const state = async () => describeState(await there.status())
  const changesOf = async (proposal) =>
    (await readDraft(club.ada, { ruleset: club.ruleset, proposal })).changes.map(({ change }) => change)
  return { club, repo, there, look, state, changesOf, file: `${club.ruleset}.md` }
}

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

test.each(['one', 'sections', 'terms'])(
  'an edit of our Markdown in the layout “%s” stops it, and becomes a proposal of only that edit',
  async (layout) => {
    const { club, repo, there, state, changesOf } = await connected({ layout }, async (_repo, club) => {
      await saveItem(OPERATOR, { ruleset: club.ruleset, kind: 'terms', id: null, fields: { name: 'Kiln' } })
      await club.enact(club.amend(1, { sections: ['firing', 'trading'] }))
    })
    const path = repo.files().findLast((name) => repo.read(name).includes('No. The door'))
    repo.commit('Fix', { [path]: repo.read(path).replace('No. The door', 'No. The hatch') })
    await club.enact([club.amend(2, 'Decided since.'), club.amend(3, 'This too.')])
    await deliver()
    const { edits } = await there.status()
    expect([await state(), repo.log().at(-1)]).toEqual(['Stopped · 1 change behind', 'Fix'])
    expect(edits.map(({ path, lines }) => [path, lines.filter((line) => /^[+-]\*/.test(line)).length])).toEqual([
      [path, 2],
    ])

    await expect(importEdits(club.bo, { ...there.ref, origin: ORIGIN })).rejects.toMatchObject(refusal('forbidden'))
    const { proposal } = await importEdits(club.ada, { ...there.ref, shown: stampOf(edits), origin: ORIGIN })
    const changes = await changesOf(proposal)
    expect(changes.map(({ ruling, wording }) => [ruling, wording.sections])).toEqual([
      [club.id(1), ['firing', 'trading']],
    ])
    await deliver()
    expect([await state(), repo.read(path).includes('hatch')]).toEqual(['Up to date', false])
    await club.carry({ ruleset: club.ruleset, proposal })
    await deliver()
    expect([await state(), repo.read(path).includes('hatch')]).toEqual(['Up to date', true])
  },
)

test.each(['text', 'markdown'])('an edit of an answer’s %s in our JSON becomes a proposal', async (form) => {
  const { club, repo, there, look, changesOf } = await connected({ format: 'json', layout: 'sections' })
  const file = JSON.parse(repo.read('sections/basic-rules.json'))
  file.rulings[0].answer[form] = 'No, the hatch is shut.'
  repo.commit('Fix', { 'sections/basic-rules.json': JSON.stringify(file) })
  await look()
  const changes = await changesOf((await importEdits(club.ada, { ...there.ref, origin: ORIGIN })).proposal)
  expect(changes.map(({ ruling, wording }) => [ruling, wording.answer.content[0].content[0].text])).toEqual([
    [club.id(1), 'No, the hatch is shut.'],
  ])
})

test('an edit is found within the hour, and undoing it there lets deliveries go on', async () => {
  const { club, repo, there, look, state, file } = await connected()
  const ours = repo.read(file)
  repo.commit('Delete', { [file]: null })
  await deliver()
  expect(await state()).toBe('Up to date')
  await db().destination.updateMany({ data: { reachedAt: new Date(Date.now() - 3_700_000) } })
  await deliver()
  expect((await there.status()).edits).toMatchObject([{ path: file, blob: null }])
  await expect(importEdits(club.ada, { ...there.ref, origin: ORIGIN })).rejects.toMatchObject(
    refusal('invalid', 'cannot be read'),
  )
  repo.commit('Undo', { [file]: ours })
  await look()
  expect([await state(), repo.log().at(-1)]).toEqual(['Up to date', 'Undo'])
})

test('a file that was there first is overwritten only as an admin saw it', async () => {
  const { club, repo, there, look, state, file } = await connected({}, async (repo, club) =>
    repo.commit('Begin', { [`${club.ruleset}.md`]: 'Our old FAQ.' }),
  )
  const { edits } = await there.status()
  expect(edits).toMatchObject([{ path: file, isNew: true }])
  await overwriteEdits(OPERATOR, { ...there.ref, shown: stampOf(edits) })
  repo.commit('Meanwhile', { [file]: 'Our newer FAQ.' })
  await deliver()
  expect([await state(), repo.read(file)]).toEqual(['Stopped', 'Our newer FAQ.'])
  await expect(overwriteEdits(OPERATOR, { ...there.ref, shown: stampOf(edits) })).rejects.toMatchObject(
    refusal('conflict'),
  )

  await overwriteEdits(OPERATOR, there.ref)
  await deliver()
  expect([await state(), repo.log().length, repo.read(file).includes(club.id(1))]).toEqual(['Up to date', 3, true])
  repo.commit('Again', { [file]: 'Our newer FAQ.' })
  await look()
  expect(await state()).toBe('Stopped')
})

test('files from a history that this site lacks stop it', async () => {
  const { club, repo, there, look } = await connected()
  const manifest = `.lawspeaker-${club.ruleset}.json`
  repo.commit('From elsewhere', { [manifest]: JSON.stringify({ ...JSON.parse(repo.read(manifest)), sequence: 99 }) })
  await look()
  expect(await there.status()).toMatchObject({ state: 'edited', isDiverged: true })
  await overwriteEdits(OPERATOR, there.ref)
  await deliver()
  await look()
  expect(await there.status()).toMatchObject({ state: 'current', isDiverged: false })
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

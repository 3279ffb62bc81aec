import { expect, test } from 'vitest'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import { db } from '@/lib/server/db/installation'
import { overwriteEdits, pauseDestination, stampOfEdits } from '@/lib/server/destinations/control-destination'
import { importEdits } from '@/lib/server/destinations/import-edits'
import { editDestination } from '@/lib/server/destinations/save-destination'
import { saveItem } from '@/lib/server/register/save-item'
import { OPERATOR, refusal } from '../support/club'
import { deliver, ORIGIN } from '../support/delivering'
import { connected } from '../support/repository'
import { BRIDGE, translatingClub } from '../support/translating'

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
    const { proposal } = await importEdits(club.ada, {
      ...there.ref,
      shown: stampOfEdits(await there.status()),
      origin: ORIGIN,
    })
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
  const shown = stampOfEdits(await there.status())
  await overwriteEdits(OPERATOR, { ...there.ref, shown })
  repo.commit('Meanwhile', { [file]: 'Our newer FAQ.' })
  await deliver()
  expect([await state(), repo.read(file)]).toEqual(['Stopped', 'Our newer FAQ.'])
  await expect(overwriteEdits(OPERATOR, { ...there.ref, shown })).rejects.toMatchObject(refusal('conflict'))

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

/** Commits an edit of the one file, and has Lawspeaker look at it. */
async function edited({ club, repo, there, look, file }, edit, path = file) {
  repo.commit('Edit', { [path]: edit(repo.read(path)) })
  await look()
  const take = async () => ({
    ruleset: club.ruleset,
    ...(await importEdits(club.ada, { ...there.ref, origin: ORIGIN })),
  })
  return { ...(await there.status()), take }
}

test('text outside the rulings is named, and neither published nor proposed', async () => {
  const site = await connected()
  const { sequence } = await site.club.view()
  const { importable, leftOut, take } = await edited(site, (text) =>
    text.replace('### Trading\n', '### Trading\n\nAnyone may swap anything, says Hans.\n'),
  )
  expect([importable, leftOut]).toEqual([0, [`${site.file}: the new line “Anyone may swap anything, says Hans.”`]])
  await expect(take()).rejects.toMatchObject(refusal('invalid', 'cannot be read'))
  expect((await site.club.view()).sequence).toBe(sequence)
})

test('of a mixed edit, each part is either proposed or named, and the register stays as it was', async () => {
  const site = await connected()
  const { club, file } = site
  const { sequence } = await club.view()
  const { importable, leftOut, take } = await edited(site, (text) =>
    text
      .replace('No. The door', 'Yes. The DOOR')
      .replace(/\*\*Q:\*\* What cracks.*?\n---\n/s, '**Q:** Is ash clay?\n\n**Ruling:** No. It is waste.\n\n---\n')
      .replace('### Trading', '### Barter'),
  )
  expect(leftOut).toEqual([
    expect.stringContaining(`${club.id(2)} was deleted`),

    `${file}: the deleted line “### Trading”`,
    `${file}: the new line “### Barter”`,
  ])
  const ref = await take()
  expect([importable, await site.changesOf(ref.proposal)]).toMatchObject([
    2,
    [
      {
        kind: 'amend',
        wording: { verdict: 'yes', answer: paragraphs(['Yes. The DOOR opens once, and cracks 1 pot on a 5+.']) },
      },
      { kind: 'create', wording: { question: 'Is ash clay?', verdict: 'no', sections: ['firing'] } },
    ],
  ])
  const { state, discussion } = await club.read(ref)
  expect([state, (await club.view()).sequence]).toEqual(['voting', sequence])
  expect(discussion).toMatchObject([{ text: expect.stringContaining('the new line “### Barter”') }])
})

test('a ruling that was moved to another section is refiled, and one without its id line is not doubled', async () => {
  const site = await connected()
  const { leftOut, take } = await edited(site, (text) => {
    const [ruling] = /\*\*Q:\*\* What cracks.*?\n---\n/s.exec(text)
    return `${text.replace(ruling, '').replace(/\*\*Ruling id:.*\n/, '')}\n${ruling}`
  })
  expect(leftOut).toEqual([expect.stringContaining(`The edit of ${site.club.id(1)} does not change`)])
  expect(await site.changesOf((await take()).proposal)).toMatchObject([
    { ruling: site.club.id(2), wording: { sections: ['trading'] } },
  ])
})

test.each([
  ['markdown', 'md', (text) => text.replace('Can a potter', 'May a potter')],
  ['json', 'json', (text) => text.replace('Can a potter', 'May a potter')],
])('an edit of a release in %s undoes no later decision', async (format, ending, edit) => {
  const site = await connected({ format, trigger: 'release' }, (_repo, club) => club.release('Spring'))
  const { club } = site
  await club.enact(club.amend(1, 'Decided since.'))
  await club.carry(await (await edited(site, edit, `${club.ruleset}.${ending}`)).take())
  expect(await club.ruling(1)).toMatchObject({
    question: expect.stringContaining('May a potter'),
    answer: { text: 'Decided since.' },
  })
})

test('an edit that the council has since made or overtaken is named, and two members make only one proposal', async () => {
  const site = await connected({ trigger: 'release' }, (_repo, club) => club.release('Spring'))
  const { club } = site
  await club.enact([club.amend(1, 'Decided since.'), club.amend(3, 'Yes, during the market phase only.')])
  const { leftOut, take } = await edited(site, (text) =>
    text.replace('The door', 'The hatch').replace('Wet pots', 'Damp pots').replace('market step', 'market phase'),
  )
  expect(leftOut).toEqual([
    expect.stringContaining(`changed the same part of ${club.id(1)}`),
    expect.stringContaining(`${club.id(3)} already says`),
  ])
  const made = (await Promise.allSettled([take(), take()])).flatMap(({ value }) => value ?? [])
  expect(made).toHaveLength(1)
  expect(await site.changesOf(made[0].proposal)).toMatchObject([{ ruling: club.id(2) }])
})

test('in a translated file, a ruling that someone translates keeps its original', async () => {
  const site = await connected({ language: 'de' }, () => {}, translatingClub())
  const { club } = site
  const { question, answer } = await club.ruling(3)
  const words = { question: 'Dürfen zwei Töpfer ihren Ton miteinander tauschen, wenn beide es wollen?' }
  const { leftOut, take } = await edited(site, (text) =>
    text
      .replace(question, words.question)
      .replace(answer.markdown, 'Ja, aber nur während des Marktes und zu keiner anderen Zeit.')
      .replace('[Rulebook page 20]', '[Rulebook page 21]')
      .replace('Rulebook pages 14-15', 'Regelbuch S. 14-15'),
  )
  expect(leftOut).toEqual([2, 3].map((number) => expect.stringContaining(`${club.id(number)} cannot be translated`)))
  const ref = await take()
  expect([(await club.read(ref)).state, await site.changesOf(ref.proposal)]).toMatchObject([
    'voting',
    [{ kind: 'translate', language: 'de', words }],
  ])
})

test('a repository is not up to date after a pause or a new token, until it has been checked', async () => {
  const { club, repo, there, state, file } = await connected()
  await pauseDestination(OPERATOR, { ...there.ref, isPaused: true })
  repo.commit('Edit', { [file]: repo.read(file).replace('The door', 'The hatch') })
  await pauseDestination(OPERATOR, { ...there.ref, isPaused: false })
  expect(await state()).toBe('Being checked')
  await deliver()
  expect(await state()).toBe('Stopped')
  await importEdits(club.ada, { ...there.ref, origin: ORIGIN })
  await deliver()
  await editDestination(OPERATOR, { ...there.ref, name: 'There', settings: there.settings, secret: 'wrong' })
  await deliver()
  expect(await state()).toBe('Could not be checked')
})

test('an edited paragraph keeps its mention and its formatting', async () => {
  const answerOf = (club, word) => `No. The **${word}** opens once, as in [${club.id(3)}](/rulings/${club.id(3)}).`
  const site = await connected({}, (_repo, club) => club.enact(club.amend(1, answerOf(club, 'door'))))
  const { club } = site
  await club.carry(await (await edited(site, (text) => text.replace('**door**', '**hatch**'))).take())
  expect((await club.ruling(1)).answer.markdown).toBe(answerOf(club, 'hatch'))
})

test('an edit of a translation changes the translation alone', async () => {
  const site = await connected({ language: 'de' }, (_repo, club) => club.translate(5, BRIDGE), translatingClub())
  const question = `Sag, ${BRIDGE.question}`
  const { take } = await edited(site, (text) => text.replace(BRIDGE.question, question))
  expect(await site.changesOf((await take()).proposal)).toMatchObject([
    { kind: 'translate', language: 'de', words: { question } },
  ])
})

test('of JSON, the fields and rulings that are not taken are named', async () => {
  const site = await connected({ format: 'json' })
  const { club } = site
  const path = `${club.ruleset}.json`
  const { leftOut, take } = await edited(
    site,
    (text) => {
      const dataset = JSON.parse(text)
      Object.assign(dataset.rulings[0], { title: 'The door', citations: [] })
      return JSON.stringify({
        ...dataset,
        terms: null,
        rulings: [...dataset.rulings.slice(0, 2), { question: 'New?' }],
      })
    },
    path,
  )
  expect(leftOut).toEqual([
    `${path}: the edit of terms.`,
    `${club.id(1)}: the edit of citations.`,
    expect.stringContaining('A ruling was added'),
    expect.stringContaining(`${club.id(3)} was deleted`),
  ])
  expect(await site.changesOf((await take()).proposal)).toMatchObject([{ wording: { title: 'The door' } }])
})

test('what an import would take follows the council’s decisions, and a page that showed more is refused', async () => {
  const site = await connected()
  const { club, there } = site
  const seen = await edited(site, (text) => text.replace('The door', 'The hatch').replace('Wet pots', 'Damp pots'))
  await club.enact(club.amend(1, 'Decided since.'))
  expect(await there.status()).toMatchObject({ isOutdated: true, isSending: true })
  await deliver()
  expect([seen.importable, await there.status()]).toMatchObject([2, { importable: 1, isOutdated: false }])
  const shown = stampOfEdits(seen)
  await expect(importEdits(club.ada, { ...there.ref, shown, origin: ORIGIN })).rejects.toMatchObject(
    refusal('conflict'),
  )
})

test('a revert of our commit stops it, and can be proposed', async () => {
  const { club, repo, there, look, state, changesOf } = await connected()
  await club.enact(club.amend(1, 'Yes, with care.'))
  await deliver()
  repo.commit('Revert', Object.fromEntries(repo.files().map((path) => [path, repo.read(path, 'main~1')])))
  await look()
  expect([await state(), repo.log().at(-1), (await there.status()).isRevert]).toEqual(['Stopped', 'Revert', true])
  const { proposal } = await importEdits(club.ada, { ...there.ref, origin: ORIGIN })
  expect(await changesOf(proposal)).toMatchObject([
    { base: 2, wording: { answer: paragraphs(['No. The door opens once, and cracks 1 pot on a 5+.']) } },
  ])
  await deliver()
  await look()
  expect([await state(), repo.log().length]).toEqual(['Up to date', 4])
})

test('Windows line ends and a byte order mark alone do not stop it', async () => {
  const { state } = await edited(await connected(), (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`)
  expect(state).toBe('current')
})

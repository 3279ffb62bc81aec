import { expect, test } from 'vitest'
import { withHints } from '@/lib/cli/hints'
import { importFiles } from '@/lib/server/imports/import-files'
import { previewImport } from '@/lib/server/imports/preview-import'
import { listProposals } from '@/lib/server/proposals/list-proposals'
import { searchRulings } from '@/lib/server/published/search'
import { saveItem } from '@/lib/server/register/save-item'
import { dismissFlag } from '@/lib/server/review/settle-flag'
import { checkChain, file, OPERATOR, refusal } from '../support/club'
import { ERRATA } from '../support/errata'
import { FAQ } from '../support/faq'
import { reviewingClub } from '../support/review'

test('a file of errata is previewed with its impact, adopted, searched, and changes nothing a second time', async () => {
  const club = await reviewingClub()
  const preview = await previewImport(club.ada, { ruleset: club.ruleset, files: [file(ERRATA)] })
  expect(preview.files[0].errata[0].impact.rows).toMatchObject([{ id: club.id(1), reach: 'direct', isLater: false }])

  const report = await club.adopt(ERRATA, { date: '2012' })
  expect(report).toMatchObject({
    files: [{ kind: 'errata', skipped: [{ line: 3 }] }],
    changes: { created: 0 },
    errata: { created: 3, flags: [club.id(1), club.id(2)] },
  })
  expect((await club.dataset()).errata).toMatchObject([
    { id: club.id('E1'), publication: 'rulebook', pages: [12], title: 'THE DOOR', oldText: 'once', date: '2012' },
    { pages: [15, 30], oldText: null },
    { pages: [99] },
  ])
  const view = await club.view()
  const found = (text, query = {}) =>
    searchRulings(view, { text, size: 9, ...query }).all.items.map(({ subject }) => subject.id)
  expect([found('prices'), found('rulebook page 12')]).toEqual([[club.id('E3')], [club.id('E1'), club.id(1)]])
  expect(found('prices', { authority: [...view.register.authorities.values()][0] })).toEqual([])

  const again = await club.adopt(ERRATA.replaceAll('"', '”').replaceAll('\n', '\r\n'))
  expect([again.errata.unchanged, (await club.view()).head]).toEqual([3, view.head])
})

test('without adoption they go into one proposal, once, together with any rulings', async () => {
  const club = await reviewingClub()
  const input = { ruleset: club.ruleset, files: [file(ERRATA, 'a.md'), file(`${FAQ}\nQ: New?\nRuling: Yes.`)] }
  expect(await importFiles(club.ada, input)).toMatchObject({
    proposal: 1,
    changes: { created: 1 },
    errata: { created: 3 },
  })
  expect(await importFiles(club.ada, input)).toMatchObject({ proposal: null, errata: { created: 0, unchanged: 3 } })
  await club.carry({ ruleset: club.ruleset, proposal: 1 })
  expect(await club.flags()).toEqual({ 1: 'erratum', 2: 'erratum' })
})

test('an unclear book is asked about, and nothing is stored until it is settled', async () => {
  const club = await reviewingClub()
  for (const name of [
    'Kiln Guilds: Potters',
    'Kiln Guilds: Potters (Revised)',
    'Kiln Guilds: Tilers',
    'Old Guilds: Tilers',
  ])
    await saveItem(OPERATOR, { ruleset: club.ruleset, kind: 'publications', id: null, fields: { name } })
  const text = ['Potters', 'Tilers', 'Glassblowers']
    .map((book) => `## ${book}\n\nPage 3 - COST\nChange 4 to 5.\n`)
    .join('\n')
  await expect(club.adopt(text)).rejects.toMatchObject(refusal('invalid', 'under “Tilers” and “Glassblowers” correct?'))
  const typo = [{ heading: 'Tilers', publication: 'tylers' }]
  await expect(club.adopt(text, { books: typo })).rejects.toMatchObject(refusal('invalid', 'no publication “tylers”'))
  expect((await club.dataset()).errata).toEqual([])

  const books = [
    { heading: 'tilers', publication: 'old-guilds-tilers' },
    { heading: 'Glassblowers', publication: null },
  ]
  const [{ errata, warnings }] = (await club.adopt(text, { books })).files
  expect(errata.map(({ publication }) => publication)).toEqual([
    'kiln-guilds-potters',
    'old-guilds-tilers',
    'glassblowers',
  ])
  expect(warnings).toMatchObject([{ message: expect.stringContaining('not “Kiln Guilds: Potters (Revised)”') }])
  const bare = await club.adopt('Page 8 - LIDS\nDelete it.', { kind: 'errata', evidence: { publication: 'rulebook' } })
  expect(bare.files[0].errata).toMatchObject([{ publication: 'rulebook', pages: [8] }])
})

test('a changed file corrects an erratum and raises its flag anew; the older file undoes nothing', async () => {
  const club = await reviewingClub()
  await club.adopt(ERRATA, { date: '2012' })
  await dismissFlag(club.ada, {
    ruleset: club.ruleset,
    ruling: club.id(1),
    flag: `erratum:${club.id('E1')}`,
    reason: 'No.',
  })
  const changed = ERRATA.replace('"twice"', '"thrice"')
  expect((await club.adopt(changed)).errata).toMatchObject({ created: 0, amended: 1, unchanged: 2 })
  expect(await club.flags()).toEqual({ 1: 'erratum', 2: 'erratum' })
  expect((await club.adopt(ERRATA)).files[0].errata[0].outcome).toBe('stale')
  expect((await club.dataset()).errata[0]).toMatchObject({ text: 'Change "once" to "thrice".', date: '2012' })
  const later = await club.adopt(ERRATA.replace('"twice"', '"never"'), { date: '2015' })
  expect(later.errata).toMatchObject({ created: 1, amended: 0 })
  await checkChain(club.ruleset)
})

test('two corrections of one erratum merge by field, or the second goes back', async () => {
  const club = await reviewingClub()
  await club.enact(club.erratum([12]))
  await expect(club.propose(club.erratum([12]))).rejects.toThrow(`published already, as ${club.id('E1')}`)
  await expect(club.propose(club.erratum([12], { date: '2999' }))).rejects.toThrow('in the future')
  const correct = (erratum) => club.propose({ kind: 'correct-erratum', corrects: club.id('e1'), erratum })
  await expect(correct({})).rejects.toThrow('changes nothing')
  const [pages, title, rival] = [
    await correct({ pages: [20] }),
    await correct({ title: 'Clay' }),
    await correct({ pages: [14] }),
  ]
  await club.carry(pages)
  expect([(await club.read(title)).version, (await club.read(rival)).state]).toEqual([2, 'returned'])
  await club.carry(title)
  expect((await club.dataset()).errata).toMatchObject([{ title: 'Clay', pages: [20] }])
  expect(await club.flags()).toEqual({ 3: 'erratum' })
  expect((await listProposals(club.ada, { ruleset: club.ruleset, states: ['draft'] })).items).toEqual([])
})

test('a book that is passed over is pointed out, and so are errata among questions that are not wanted', async () => {
  const club = await reviewingClub()
  const preview = async (text, options) => (await club.adopt(text, { dryRun: true, ...options })).files[0]
  const nested = await preview('# Rulebook errata (2003)\n\n## Atlas\n\nPage 3 - Roads\nDelete it.')
  expect([nested.errata[0].publication, nested.warnings[0].message]).toEqual([
    'rulebook',
    expect.stringContaining('“Atlas” names no known book'),
  ])
  await expect(preview('# Rulebook errata\n\nAtlas page 3 - Roads\nDelete it.')).rejects.toThrow('under “Atlas”')
  const mixed = '# Rulebook\n\nPage 3 - Roads\nDelete it.\n\nQ: Why?\nA: Because.'
  expect(await preview(mixed)).toMatchObject({
    entries: [{ question: 'Why?' }],
    errata: [{ pages: [3] }],
    warnings: [],
  })
  const { warnings } = await preview(mixed, { kind: 'faq' })
  expect(warnings).toMatchObject([{ line: 3, cause: { code: 'import.alsoErrata' } }])
  expect(withHints(warnings[0].message, warnings[0].cause)).toContain('--as errata')
  expect(await preview(mixed, { errata: true })).toMatchObject({ kind: 'errata', errata: [{ text: 'Delete it.' }] })
})

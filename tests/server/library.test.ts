import { expect, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { readThread } from '@/lib/server/evidence/read-thread'
import { searchEvidence } from '@/lib/server/evidence/search-evidence'
import { holdText } from '@/lib/server/library/hold-text'
import { mergePrintings } from '@/lib/server/library/merge-printings'
import { readLibrary } from '@/lib/server/library/read-library'
import { file, refusal } from '../support/club'
import { newArchive } from '../support/evidence'

async function newLibrary() {
  const club = await newArchive()
  const { ruleset, ada } = club
  return {
    ...club,
    hold: (page, text, fields = {}) =>
      holdText(ada, { ruleset, publication: 'Rulebook', page, files: [file(text)], ...fields }),
    /** The texts of each printing's pages. */
    async shelves() {
      const textOf = async ({ id }) => (await db().evidence.findUnique({ where: { id } })).text
      return Promise.all((await readLibrary(ada, { ruleset })).map(({ pages }) => Promise.all(pages.map(textOf))))
    },
  }
}

test('a page’s earlier text can be put back, a form asks first, and it says when nothing changes', async () => {
  const { hold, shelves } = await newLibrary()
  await hold(3, 'Fire once.')
  await hold(3, 'Fire twice.')
  await expect(hold(3, 'Fire once.', { confirmed: '' })).rejects.toMatchObject(
    refusal('conflict', 'Replace that text?'),
  )
  expect([(await hold(3, 'Fire once.')).changed, await shelves()]).toEqual([1, [['Fire once.']]])
  expect((await hold(3, 'Fire once.', { confirmed: '' })).changed).toBe(0)
})

test('a repeated import keeps a page that was changed since, and says so', async () => {
  const { hold, add, shelves } = await newLibrary()
  const again = () => add('Fire once.', { kind: 'source', evidence: { publication: 'Rulebook', page: 3 } }, 'book.txt')
  await again()
  await hold(3, 'Fire twice.')
  expect([(await again()).warnings, await shelves()]).toMatchObject([
    [{ message: expect.stringContaining('That text stays') }],
    [['Fire twice.']],
  ])
})

test('two printings are merged, after a word on the pages that differ, and a pinned passage still opens', async () => {
  const { ruleset, ada, hold, shelves, pin } = await newLibrary()
  const { printing: into } = await hold(1, 'Wet clay.\fFire once.', { year: '2001' })
  const { printing } = await hold(2, 'Fire twice.\fGlaze last.', { year: '2002' })
  const [doubled] = (await readLibrary(ada, { ruleset }))[1].pages
  await pin(doubled.id, 'twice')
  const { printing: other } = await hold(1, 'Other.', { publication: 'Almanac' })

  await expect(mergePrintings(ada, { ruleset, printing, into: other })).rejects.toMatchObject(
    refusal('invalid', 'different publications'),
  )
  await expect(mergePrintings(ada, { ruleset, printing, into, confirmed: '' })).rejects.toMatchObject(
    refusal('conflict', 'The two differ on'),
  )
  await mergePrintings(ada, { ruleset, printing, into })
  expect(await shelves()).toEqual([['Other.'], ['Wet clay.', 'Fire once.', 'Glaze last.']])
  expect((await searchEvidence(ada, { ruleset, query: 'fire' })).total).toBe(1)
  expect((await readThread(ada, { ruleset, evidence: doubled.id })).items[0].text).toBe('Fire twice.')
})

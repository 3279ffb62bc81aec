import { readFileSync } from 'node:fs'
import { beforeAll, expect, test } from 'vitest'
import { causeKey } from '@/lib/domain/ledger/review-cause'
import { errataOnRuling } from '@/lib/domain/terms/errata-on-ruling'
import { importFiles } from '@/lib/server/imports/import-files'
import { readOverlaps } from '@/lib/server/overlaps/read-overlaps'
import { readQueue } from '@/lib/server/overlaps/read-queue'
import { OPERATOR } from '../support/club'
import { corpusPath, rowsOf } from '../support/corpus'

const ruleset = 'whfb-6'
const NAMES = ['core-mechanics-faq', 'army-specific-faq', 'core-rules-errata', 'army-books-errata']

let files
let queue
beforeAll(async () => {
  const uploads = NAMES.map((name) => ({
    name: `${name}.md`,
    bytes: readFileSync(corpusPath(`club-archive/${name}.md`)),
  }))
  files = (await importFiles(OPERATOR, { ruleset, adopt: true, files: uploads })).files
  await readOverlaps(OPERATOR, { ruleset })
  queue = await readQueue(OPERATOR, { ruleset })
}, 120_000)

/** The id of the ruling at "army:2790". */
function idAt(place) {
  const [name, line] = place.split(':')
  return files[name === 'core' ? 0 : 1].entries.find((entry) => entry.line === Number(line)).ruling
}
const erratumCalled = (words) => [...queue.view.errata.values()].find(({ title }) => title.includes(words))

test('each ruling on an erratum’s subject is flagged for it and shows it, and at most 200 are flagged', () => {
  const { view, flagged } = queue
  for (const [title, places] of rowsOf(corpusPath('review/errata-by-subject.tsv'))) {
    for (const ruling of places.split(',').map((place) => view.rulings.get(idAt(place)))) {
      expect(
        flagged.get(ruling)?.map(({ cause }) => causeKey(cause)),
        ruling.id,
      ).toContain(`erratum:${erratumCalled(title).id}`)
      expect(errataOnRuling(view, ruling.content, ruling).bearing, ruling.id).toContain(erratumCalled(title))
    }
  }
  expect(flagged.size).toBeLessThanOrEqual(200)
})

test('an erratum that only shares a page with a ruling is folded away', () => {
  const ruling = queue.view.rulings.get(idAt('army:4049'))
  expect(errataOnRuling(queue.view, ruling.content, ruling)).toEqual({
    bearing: [],
    samePage: [erratumCalled('Giant Bow')],
  })
})

test('nine of the ten known overlaps are among the first 150, as is each pair that the import warned of', async () => {
  const first = (await readOverlaps(OPERATOR, { ruleset })).items
    .slice(0, 150)
    .map(({ rulings }) => rulings.map(({ id }) => id))
  const known = rowsOf(corpusPath('review/overlaps.tsv')).map((row) => row.map(idAt))
  expect(
    known.filter((ids) => first.some((pair) => ids.every((id) => pair.includes(id)))).length,
  ).toBeGreaterThanOrEqual(9)

  const warned = files.flatMap(({ warnings, entries }) =>
    warnings.flatMap(({ code, line }) =>
      code === 'import.sameQuestionDifferent' ? entries.find((entry) => entry.line === line).ruling : [],
    ),
  )
  expect(new Set(first.slice(0, 3).flat())).toEqual(new Set(warned))
})

test('the queue has the twin sections and the references that lead nowhere', () => {
  const twins = queue.others.flatMap((item) => (item.kind === 'twin' ? `${item.section.name} > ${item.twin.name}` : []))
  expect(twins).toContain('Chaos Dwarfs > Chaos Dwarfs Ravening Hordes List')
  expect(twins).toHaveLength(4)
  expect(queue.others.filter(({ kind }) => kind === 'reference')).toHaveLength(10)
})

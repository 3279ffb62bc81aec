import { readdirSync, readFileSync } from 'node:fs'
import { beforeAll, expect, test } from 'vitest'
import { toSheet } from '@/app/(public)/faq/[ruleset]/briefing/sheet'
import { briefRosters } from '@/lib/server/anonymous/brief-rosters'
import { importFiles } from '@/lib/server/imports/import-files'
import { OPERATOR } from '../support/club'
import { corpusPath } from '../support/corpus'
import { adoptGame } from '../support/disputes'

const ruleset = 'whfb-6'
const filesIn = (folder) =>
  readdirSync(corpusPath(folder)).map((name) => ({ name, bytes: readFileSync(corpusPath(`${folder}/${name}`)) }))
const [bretonnians, darkElves, lizardmen] = filesIn('rosters')

let idsAt
beforeAll(async () => {
  const { idAt } = await adoptGame(ruleset)
  idsAt = (places) => places.split(' ').map(idAt)
  await importFiles(OPERATOR, { ruleset, files: filesIn('catalogues/whfb-6') })
})

async function briefed(...files) {
  const { entries } = toSheet(await briefRosters({ ruleset, files, client: 'test' }))
  return { all: entries.map(({ id }) => id), inFull: entries.filter(({ answer }) => answer).map(({ id }) => id) }
}

test('two small lists get the rulings on their blowpipes and scouting Skinks, and none on what neither has', async () => {
  const { all, inFull } = await briefed(darkElves, lizardmen)
  expect(inFull).toEqual(expect.arrayContaining(idsAt('army:3987 army:4060')))
  expect(idsAt('core:1407 core:1345 army:5638 army:1912 army:4116').filter((id) => all.includes(id))).toEqual([])
})

test('a list with a Battle Standard Bearer gets the rulings on it', async () => {
  const { inFull } = await briefed(bretonnians)
  expect(inFull).toEqual(expect.arrayContaining(idsAt('core:970 core:1732 core:1758 core:3393 core:3773 army:7896')))
})

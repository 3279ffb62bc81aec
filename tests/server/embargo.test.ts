import { expect, test } from 'vitest'
import { writeCopy } from '@/lib/domain/ledger/copy'
import { saveSummary } from '@/lib/server/drafting/save-summary'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { importFiles } from '@/lib/server/imports/import-files'
import { saveItem } from '@/lib/server/register/save-item'
import { verify } from '@/lib/server/verify/verify'
import { readDiff } from '@/lib/server/voting/read-diff'
import { sweep } from '@/lib/server/voting/sweep'
import { CARD_RULINGS, CARDS, NEWER_CARDS } from '../support/card-game'
import { cardClub, jsonFile } from '../support/cards'
import { OPERATOR, refusal } from '../support/club'

const YEAR = new Date().getUTCFullYear() + 2
const DAY = `${YEAR}-04-25`
const EVE = new Date(`${YEAR}-04-24T23:59:59Z`)

test('a proposal with the votes waits for its day, and another day needs another vote', async () => {
  const club = await cardClub()
  const ref = await club.propose(club.amend(1, 'Only in spring.'), { notBefore: `${YEAR}-06-01` })
  await club.vote(club.bo, ref)
  await saveSummary(club.ada, { ...ref, notBefore: DAY })
  await saveSummary(club.ada, { ...ref, title: 'Spring' })
  expect(await submitProposal(club.ada, ref)).toMatchObject({ version: 2, isNew: true })
  expect((await readDiff(club.bo, { ...ref, version: 2, since: 1 })).summary.map(({ label }) => label)).toContain(
    'Not published before',
  )
  expect([await club.vote(club.bo, ref), await club.vote(club.cy, ref)]).toEqual(['voting', 'voting'])
  await sweep(EVE)
  expect((await club.ruling(1)).revision).toBe(1)
  await sweep(new Date(DAY))
  expect((await club.ruling(1)).answer.text).toBe('Only in spring.')
  expect((await verify(OPERATOR)).damage).toEqual([])
  await expect(club.propose(club.amend(2, 'x'), { notBefore: 'spring' })).rejects.toMatchObject(
    refusal('invalid', 'whole date'),
  )
})

async function clubWithSecretSet() {
  const club = await cardClub()
  await club.list(CARDS)
  const rulings = [{ ...CARD_RULINGS[1], card_id: 'gull', section: 'Seabirds' }]
  const input = {
    ruleset: club.ruleset,
    notBefore: DAY,
    files: [jsonFile(NEWER_CARDS), jsonFile(rulings, 'rulings.json')],
  }
  const { sequence } = await club.view()
  const ref = { ruleset: club.ruleset, proposal: (await importFiles(club.ada, input)).proposal }
  await club.vote(club.bo, ref)
  await club.vote(club.cy, ref)
  return { ...club, ref, input, sequence }
}

test('the cards, texts and sections of an import wait with it, and the council sees them', async () => {
  const { ref, input, sequence, ...club } = await clubWithSecretSet()
  expect((await importFiles(club.ada, input)).proposal).toBeNull()
  expect((await club.view()).sequence).toBe(sequence)
  expect(writeCopy(await club.view())).not.toMatch(/Gull|Seabirds|2 crates/)
  expect(JSON.stringify(await readDiff(club.bo, { ...ref, version: 1 }))).toMatch(/section: Seabirds.*term: Gull/)
  await sweep(new Date(DAY))
  expect(await club.ruling(4)).toMatchObject({ sections: [['Seabirds']], filedTerms: ['gull'] })
  expect((await club.term('Ferry')).text).toContain('2 crates')
  await expect(importFiles(OPERATOR, { ...input, adopt: true })).rejects.toMatchObject(
    refusal('invalid', 'Only a proposal'),
  )
})

test('it overwrites no edit of the register that was made meanwhile', async () => {
  const { ref, ...club } = await clubWithSecretSet()
  await saveItem(club.ada, {
    ruleset: club.ruleset,
    kind: 'terms',
    id: 'ferry',
    fields: { name: 'Ferry', aliases: ['Barge'] },
  })
  await sweep(new Date(DAY))
  expect(await club.read(ref)).toMatchObject({ state: 'returned', stateNote: expect.stringContaining('at Ferry') })
  expect([(await club.term('Ferry')).aliases, await club.term('Gull')]).toEqual([['Barge'], undefined])
})

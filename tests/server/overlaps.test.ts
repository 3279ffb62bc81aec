import { expect, test } from 'vitest'
import { sameAs } from '@/lib/domain/precedent/sameness'
import { rankedQueue } from '@/lib/domain/review/filter-queue'
import { explainOverlap } from '@/lib/domain/review/overlaps/explain'
import { rankPairs, updateScan } from '@/lib/domain/review/overlaps/scan'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { draftRuling } from '@/lib/server/cases/draft-ruling'
import { logDispute } from '@/lib/server/cases/log-dispute'
import { db } from '@/lib/server/db/installation'
import { amendInstead } from '@/lib/server/drafting/amend-instead'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { saveSummary } from '@/lib/server/drafting/save-summary'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { readOverlaps } from '@/lib/server/overlaps/read-overlaps'
import { readQueue } from '@/lib/server/overlaps/read-queue'
import { searchRulings } from '@/lib/server/published/search'
import { saveItem } from '@/lib/server/register/save-item'
import { findDraftOverlaps } from '@/lib/server/review/find-draft-overlaps'
import { finishTriage } from '@/lib/server/review/finish-triage'
import { scanOverlaps } from '@/lib/server/review/scan-overlaps'
import { putBackInQueue, setAside } from '@/lib/server/review/set-aside'
import { OPERATOR, refusal } from '../support/club'
import { AGREEING_LEAGUE, CLUB, LEAGUE } from '../support/overlaps'
import { reviewingClub } from '../support/review'

/** The club's ruling 4 and the league's ruling 6 answer one question. The club's authority ranks first. */
async function overlappingClub(league = LEAGUE) {
  const club = await reviewingClub()
  const { ruleset, ada, id, number } = club
  await club.adopt(CLUB)
  await saveItem(OPERATOR, { ruleset, kind: 'authorities', id: null, fields: { name: 'League' } })
  await club.adopt(league, { authority: 'league' })
  return {
    ...club,
    pairs: async () =>
      (await readOverlaps(ada, { ruleset })).items.map(({ rulings }) => rulings.map((one) => number(one.id))),
    queue: async (filter = {}) => {
      const queue = await readQueue(ada, { ruleset })
      return rankedQueue(queue.view, queue, filter, new Date())
    },
    async find(finding, rulings = [4, 6], fields = {}, by = ada) {
      const done = await finishTriage(by, { ruleset, pairs: [{ rulings: rulings.map(id), finding, ...fields }] })
      return { ruleset, proposal: done.proposal }
    },
    async search(text, query = {}) {
      const { hits } = searchRulings(await club.view(), { text, size: 9, foldsSame: true, ...query })
      return hits.items.map(({ ruling }) => number(ruling.id))
    },
  }
}

test('two answers to one question are a pair, with what they share and where they differ', async () => {
  const club = await overlappingClub()
  expect(await club.pairs()).toEqual([[4, 6]])
  const view = await club.view()
  const { shared, differences } = explainOverlap(view, ...[4, 6].map((one) => view.rulings.get(club.id(one)).content))
  expect(shared).toEqual(expect.arrayContaining(['Both name “Kick Wheel”.', 'Both cite Rulebook, page 40.']))
  expect(differences).toEqual(['verdicts', 'numbers'])
})

test('the same question with another answer, which an import warns of, comes first', async () => {
  const club = await overlappingClub()
  const { files } = await club.adopt('## Odd\n\nQ: Is it?\nA: Twelve pots fit.\n\nQ: Is it?\nA: Never on a Sunday.\n')
  expect(files[0].warnings.map(({ code }) => code)).toContain('import.sameQuestionDifferent')
  expect(await club.pairs()).toEqual([
    [8, 9],
    [4, 6],
  ])
})

test('one job finds all pairs, and an enacted change works out only its own again', async () => {
  const club = await overlappingClub()
  const { ruleset, ada } = club
  await Promise.all([club.pairs(), club.pairs()])
  const before = await scanOverlaps(ada, { ruleset })
  await club.enact({
    kind: 'create',
    wording: { question: 'May a merchant haggle over porcelain at the harbour?', answer: 'Always.' },
  })
  expect(await club.pairs()).toEqual([
    [5, 8],
    [4, 6],
  ])
  expect(updateScan(await club.view(), before).pairs[0]).toBe(before.pairs[0])

  await club.enact(club.amend(8, { question: 'Which glaze is blue?', answer: 'Cobalt.' }))
  await club.enact({ kind: 'obsolete', ruling: club.id(6), reason: 'Gone.' })
  expect(await club.pairs()).toEqual([])
  expect(await db().job.count({ where: { ruleset, kind: 'overlaps' } })).toBe(1)
})

test('“unrelated” needs no vote, and is remembered until either text changes', async () => {
  const club = await overlappingClub()
  expect((await club.find('unrelated', [6, 4])).proposal).toBeNull()
  await club.enact(club.amend(4, { decided: '2004' }))
  expect(await club.pairs()).toEqual([])

  await club.enact(club.amend(6, 'No. The pot wobbles when the Kick Wheel stops.'))
  expect(await club.pairs()).toEqual([[4, 6]])
  await club.find('unrelated')
  const [{ item, by }] = (await readQueue(club.ada, { ruleset: club.ruleset })).setAside
  expect(by).toBe('Ada')
  await putBackInQueue(club.ada, { ruleset: club.ruleset, kind: item.kind, key: item.key })
  expect(await club.pairs()).toEqual([[4, 6]])
})

test.each([
  ['same', [4, 6], 6, { type: 'same-as', to: 4 }],
  ['conflicts', [4, 6], 6, { type: 'conflicts-with', to: 4 }],
  ['narrower', [4, 6], 4, { type: 'clarifies', to: 6 }],
  ['narrower', [6, 4], 6, { type: 'clarifies', to: 4 }],
])('“%s” for %j is voted on, and links ruling %i', async (finding, rulings, from, { type, to }) => {
  const club = await overlappingClub()
  const ref = await club.find(finding, rulings)
  expect([...(await readOverlaps(club.ada, { ruleset: club.ruleset })).pending.values()]).toEqual([ref.proposal])
  await club.carry(ref)
  expect(await club.ruling(from)).toMatchObject({ links: [{ type, ruling: club.id(to) }], lastReviewed: null })
  expect(await club.pairs()).toEqual([])
})

test('findings on flags and on pairs become one proposal', async () => {
  const club = await overlappingClub()
  const { ruleset, ada, id } = club
  await club.enact(club.erratum([40]))
  const { proposal, submitted } = await finishTriage(ada, {
    ruleset,
    choices: [await club.choice(6, 'stands')],
    pairs: [
      { rulings: [id(4), id(6)], finding: 'conflicts' },
      { rulings: [id(6), id(1)], finding: 'narrower' },
    ],
  })
  expect(submitted).toBe(true)
  await club.carry({ ruleset, proposal })
  expect((await club.ruling(6)).links.map(({ type }) => type)).toEqual(['conflicts-with', 'clarifies'])
  expect(await club.flags()).toEqual({ 4: 'erratum' })
})

test('a second archivist’s finding is refused once the pair is proposed, linked or reworded', async () => {
  const club = await overlappingClub()
  const eva = await club.member('Eva', 'archivist')
  const { sequence } = await club.view()
  await club.enact(club.amend(4, 'Yes. A wet pot collapses when the Kick Wheel stops.'))
  await expect(club.find('same', [4, 6], { sequence }, eva)).rejects.toMatchObject(refusal('conflict', club.id(4)))
  const ref = await club.find('conflicts')
  await expect(club.find('unrelated', [6, 4], {}, eva)).rejects.toMatchObject(
    refusal('conflict', `Proposal ${ref.proposal} links`),
  )
  await club.carry(ref)
  await expect(club.find('same', [4, 6], {}, eva)).rejects.toMatchObject(refusal('conflict', 'linked already'))
  await expect(club.find('same', [4, 4])).rejects.toMatchObject(refusal('invalid'))
})

test('search folds the same rulings under the one that prevails, but not past a filter or an id', async () => {
  const club = await overlappingClub(AGREEING_LEAGUE)
  expect((await club.search('kick wheel')).toSorted()).toEqual([4, 6])
  await club.carry(await club.find('same'))
  expect(await club.search('kick wheel')).toEqual([4])
  expect(await club.search('wobbles')).toEqual([4])
  expect(
    await club.search('kick wheel', { authority: (await club.view()).register.authorities.get('league') }),
  ).toEqual([6])
  expect(await club.search(club.id(6))).toEqual([6])
  await club.enact({ kind: 'obsolete', ruling: club.id(4), reason: 'Gone.' })
  expect(await club.search('wobbles')).toEqual([6])
})

test('when one of two same rulings is reworded, the other is flagged and unfolded until the council has read it', async () => {
  const club = await overlappingClub(AGREEING_LEAGUE)
  const group = async () => {
    const view = await club.view()
    return sameAs(view, view.rulings.get(club.id(6))).map(({ id }) => club.number(id))
  }
  await club.carry(await club.find('same'))
  await club.enact(club.amend(4, { decided: '2004' }))
  expect([await group(), await club.flags()]).toEqual([[4], {}])
  await club.enact(club.amend(4, 'It depends on the Kick Wheel.'))
  expect([await group(), await club.flags()]).toEqual([[], { 6: 'reworded' }])
  await club.enact({ kind: 'reaffirm', ruling: club.id(6) })
  expect([await group(), await club.flags()]).toEqual([[4], {}])
})

test('“unrelated” on such a flag asks the council to take the link away, and the two are an overlap again', async () => {
  const club = await overlappingClub(AGREEING_LEAGUE)
  await club.carry(await club.find('same'))
  await club.enact(club.amend(6, 'It depends on the Kick Wheel. A wet pot may collapse when it stops.'))
  const { ruleset, ada } = club
  const { proposal } = await finishTriage(ada, { ruleset, choices: [await club.choice(4, 'unrelated')] })
  await club.carry({ ruleset, proposal })
  expect([(await club.ruling(6)).links, await club.flags(), await club.pairs()]).toEqual([[], {}, [[4, 6]]])
})

test('of two matches in conflict, the one that prevails comes first', async () => {
  const club = await overlappingClub()
  expect(await club.search('kick wheel wobbles')).toEqual([6, 4])
  await club.carry(await club.find('conflicts'))
  expect(await club.search('kick wheel wobbles')).toEqual([4, 6])
})

test('two rulings whose verdicts differ are never folded, even as the same', async () => {
  const club = await overlappingClub()
  await club.carry(await club.find('same'))
  expect((await club.search('kick wheel')).toSorted()).toEqual([4, 6])
})

test('a ruling is folded only under one that it is linked with, and not along a chain', async () => {
  const club = await overlappingClub(AGREEING_LEAGUE)
  await club.carry(await club.find('same', [4, 6]))
  await club.carry(await club.find('same', [5, 6]))
  await club.carry(await club.find('same', [6, 7]))
  expect([await club.search('haggle'), await club.search('wobbles'), await club.search('donkey')]).toEqual([
    [5],
    [4],
    [7],
  ])
})

test('retiring one of two same rulings flags the other, unless that one supersedes it', async () => {
  const club = await overlappingClub(AGREEING_LEAGUE)
  await club.carry(await club.find('same'))
  await club.enact({ kind: 'supersede', ruling: club.id(6), by: { id: club.id(4) }, effect: 'confirms' })
  expect(await club.flags()).toEqual({})
  await club.enact({ kind: 'obsolete', ruling: club.id(6), reason: 'Gone.' })
  expect(await club.flags()).toEqual({ 4: 'retired' })
})

test('a pair that a colleague has found unrelated is not linked unawares', async () => {
  const club = await overlappingClub()
  await club.find('unrelated', [4, 6], {}, await club.member('Eva', 'archivist'))
  await expect(club.find('same')).rejects.toMatchObject(refusal('conflict', 'found unrelated meanwhile'))
})

test('one queue ranks every kind, narrows by authority and section, and lets a chore be left', async () => {
  const club = await overlappingClub()
  const { ruleset, ada } = club
  await club.adopt('## Wheel\n\nQ: Is oil free?\nA: Yes.\nSource: Old notebook\n', { authority: 'league' })
  await club.enact(club.erratum([20]))
  const kinds = async (filter) => (await club.queue(filter)).map(({ kind }) => kind)
  const all = await club.queue()
  expect(new Set(all.map(({ kind }) => kind))).toEqual(new Set(['overlap', 'reference', 'twin', 'citation', 'flag']))
  expect(all.map(({ score }) => score)).toEqual(all.map(({ score }) => score).sort((a, b) => b - a))
  expect(await kinds({ authority: 'league' })).toEqual(['overlap', 'reference', 'twin', 'citation'])
  expect(await kinds({ section: 'throwing' })).toEqual(['overlap', 'reference'])
  expect(await kinds({ cause: `erratum:${club.id('E1')}` })).toEqual(['flag'])

  const { sequence } = await club.view()
  const chores = (await club.queue({ authority: 'league' })).slice(1)
  for (const { key } of chores) await setAside(ada, { ruleset, key, sequence })
  expect(await kinds({ authority: 'league' })).toEqual(['overlap'])
  await club.enact(club.amend(7, 'No. See the Q&A above.'))
  expect(await kinds({ authority: 'league' })).toEqual(['overlap', 'reference'])
  await expect(setAside(ada, { ruleset, key: chores[0].key, sequence })).rejects.toMatchObject(refusal('conflict'))
})

test('a draft is shown the ruling that answers it, and can amend that one instead and still settle its case', async () => {
  const club = await overlappingClub()
  const { ruleset, ada } = club
  const question = 'Can merchants haggle over porcelain in the harbour?'
  const found = (asked) => findDraftOverlaps(ada, { ruleset, question: asked, answer: '', terms: [] })
  expect((await found(question)).map(({ id, answer }) => [id, toPlainText(answer)])).toEqual([
    [club.id(5), 'Only on market days.'],
  ])
  expect(await found('How tall is the lighthouse?')).toEqual([])

  const opened = await logDispute(ada, { ruleset, question, decision: 'Tossed a coin.' })
  const { proposal, key } = await draftRuling(ada, { ruleset, case: opened.case })
  const ref = { ruleset, proposal }
  await club.edit(ref, {
    question,
    answer: (await club.view()).rulings.get(club.id(7)).content.answer,
    citations: [{ text: 'Rulebook page 9' }],
  })
  await amendInstead(ada, { ...ref, key, ruling: club.id(5) })
  expect((await readDraft(ada, ref)).changes.map(({ change }) => change.kind)).toEqual(['amend'])
  await expect(amendInstead(ada, { ...ref, key, ruling: club.id(5) })).rejects.toMatchObject(refusal('conflict'))
  await saveSummary(ada, { ...ref, reason: 'Clearer.' })
  await submitProposal(ada, ref)
  await club.carry(ref)
  expect(await club.ruling(5)).toMatchObject({
    question,
    sections: [['Wheels']],
    citations: [{ text: 'Rulebook page 9' }],
  })
  expect((await db().case.findFirst({ where: { ruleset: { slug: ruleset } } })).ruling).toBe(club.id(5))
})

test('a pair counts for less where one of its rulings has a better match, but not for having a copy', () => {
  const pair = (one, other, likeness) => ({ ids: [`K-${one}`, `K-${other}`], likeness })
  const ranked = rankPairs([pair(1, 2, 0.95), pair(1, 3, 0.5), pair(4, 5, 0.8), pair(4, 6, 0.6)])
  expect(ranked.map(({ ids }) => ids.join())).toEqual(['K-1,K-2', 'K-4,K-5', 'K-1,K-3', 'K-4,K-6'])
})

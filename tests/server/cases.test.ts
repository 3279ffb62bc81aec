import { describe, expect, test } from 'vitest'
import { createApi } from '@/lib/api/app'
import { storyOf } from '@/lib/domain/precedent/relations'
import { askQuestion } from '@/lib/server/anonymous/ask-question'
import { dismissCase, linkCase, reopenCase } from '@/lib/server/cases/close-case'
import { draftRuling } from '@/lib/server/cases/draft-ruling'
import { editCase } from '@/lib/server/cases/edit-case'
import { listCases } from '@/lib/server/cases/list-cases'
import { logDispute } from '@/lib/server/cases/log-dispute'
import { readCase } from '@/lib/server/cases/read-case'
import { readDesk } from '@/lib/server/desk/read-desk'
import { saveSummary } from '@/lib/server/drafting/save-summary'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { withdrawProposal } from '@/lib/server/drafting/withdraw-proposal'
import { fileNote } from '@/lib/server/evidence/file-note'
import { importFiles } from '@/lib/server/imports/import-files'
import { datasetText } from '@/lib/server/published/dataset'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { readDiff } from '@/lib/server/voting/read-diff'
import { checkChain, file, OPERATOR, refusal } from '../support/club'
import { newArchive } from '../support/evidence'
import { message, THREAD } from '../support/mail'

const GLAZE = 'Glaze is scored before the pots are turned over'

async function storyOn({ view, id }, number) {
  const published = await view()
  return storyOf(published, id(number), published.rulings.get(id(number)).content)
}

describe('a case', () => {
  test('from a dispute is opened once, is its referee’s to read, and shows similar rulings', async () => {
    const { ruleset, ada, bo, member, id } = await newArchive()
    const [referee, other] = [await member('Ref', 'referee'), await member('Other', 'referee')]
    const dispute = { ruleset, question: 'Can we swap clay?', decision: 'No.', method: 'chance' }
    expect([await logDispute(referee, dispute), await logDispute(referee, dispute)]).toEqual([{ case: 1 }, { case: 1 }])

    const ref = { ruleset, case: 1 }
    expect(await readCase(referee, ref)).toMatchObject({ state: 'new', decision: 'No.', threads: [] })
    expect((await readCase(ada, ref)).similar[0].id).toBe(id(3))
    await expect(readCase(other, ref)).rejects.toMatchObject(refusal('forbidden'))
    expect((await listCases(other, { ruleset })).total).toBe(0)

    await expect(editCase(ada, { ...ref, owner: referee.id })).rejects.toMatchObject(refusal('invalid', 'owner'))
    await editCase(ada, { ...ref, owner: bo.id })
    const waiting = async (actor) => (await readDesk(actor))[0].cases.total
    expect([await waiting(ada), await waiting(bo), await waiting(other)]).toEqual([0, 1, 0])
  })

  test('ends with its precedent or a reason, and reopening takes its story back', async () => {
    const archive = await newArchive()
    const { ruleset, ada, id } = archive
    await askQuestion({ ruleset, question: 'Can we swap clay?', name: 'Nora', client: ruleset })
    const ref = { ruleset, case: 1 }
    await linkCase(ada, { ...ref, ruling: id(3) })
    expect(await storyOn(archive, 3)).toMatch(
      /^Came up as a reader’s question in \w+ \d{4} and was answered by this ruling\.$/,
    )
    await expect(dismissCase(ada, { ...ref, reason: 'x' })).rejects.toMatchObject(refusal('conflict', 'settled'))
    await reopenCase(ada, ref)
    expect(await storyOn(archive, 3)).toBeNull()
    await dismissCase(ada, { ...ref, reason: 'Asked twice.' })
    expect((await listCases(ada, { ruleset, state: 'dismissed' })).items).toMatchObject([
      { reason: 'Asked twice.', ruling: null },
    ])
    await checkChain(ruleset)
  })

  test('has one draft at a time, and is settled when that is enacted, naming only whom the council approved', async () => {
    const archive = await newArchive()
    const { ruleset, ada, mail, pin, edit, carry, id } = archive
    const messages = await mail(THREAD)
    const draft = async (evidence) => ({ ruleset, proposal: (await draftRuling(ada, { ruleset, evidence })).proposal })
    const first = await draft(messages[0])
    expect(await draft(messages[3])).toEqual(first)
    await withdrawProposal(ada, first)

    const ref = await draft(messages[0])
    const pins = [await pin(messages[2], GLAZE, 'named'), await pin(messages[3], 'The glaze is scored')]
    await edit(ref, { answer: 'Yes.', citations: pins.map(({ citation }) => citation) })
    await saveSummary(ada, { ...ref, reason: 'Asked.' })
    await submitProposal(ada, ref)
    await carry(ref)
    expect(await readCase(ada, { ruleset, case: 1 })).toMatchObject({ state: 'settled', ruling: id(4) })
    expect(await storyOn(archive, 4)).toBe(
      'Began as a question on the mailing list in March 2011, was discussed in 4 messages and was settled by the council, with words by Ida Töpfer.',
    )
  })

  test('gains the note that its ruling quotes, and so begins at the table', async () => {
    const archive = await newArchive()
    const { ruleset, ada, mail, pin, edit, carry } = archive
    const { evidence } = await fileNote(ada, { ruleset, text: 'Coin toss: the glaze counts.', date: '2011-02' })
    const ref = { ruleset, proposal: (await draftRuling(ada, { ruleset, evidence: (await mail(THREAD))[0] })).proposal }
    await edit(ref, { answer: 'Yes.', citations: [(await pin(evidence[0], 'the glaze counts')).citation] })
    await saveSummary(ada, { ...ref, reason: 'Asked.' })
    await submitProposal(ada, ref)
    await carry(ref)
    expect(await storyOn(archive, 4)).toMatch(/^Began as a dispute at the table in February 2011, .*coin.* 4 messages/)
  })

  test('comes from one address, which a whole hall may share, sixty times an hour at most', async () => {
    const { ruleset, ada } = await newArchive()
    const ask = (number, client = 'one') => askQuestion({ ruleset, question: `Is this question ${number}?`, client })
    for (let number = 1; number <= 60; number++) await ask(number)
    await expect(ask(61)).rejects.toMatchObject(refusal('throttled', '60 minutes'))
    await ask(61, 'another')
    expect((await listCases(ada, { ruleset })).total).toBe(61)
  })
})

describe('a pinned passage', () => {
  test('must be in the evidence, hold no address, and be this ruleset’s', async () => {
    const { mail, pin } = await newArchive()
    const [evidence] = await mail(message({ body: 'Write to otto at kiln.example today.' }))
    await expect(pin(evidence, 'Never written')).rejects.toMatchObject(refusal('conflict', 'does not have'))
    await expect(pin(evidence, 'to otto at kiln.example')).rejects.toMatchObject(refusal('invalid', 'mail address'))
    const other = await newArchive()
    await expect(other.pin(evidence, 'Write')).rejects.toMatchObject(refusal('not-found'))
    const { citation } = await pin(evidence, 'Write')
    await expect(other.propose(other.amend(1, { citations: [citation] }))).rejects.toMatchObject(
      refusal('invalid', 'does not hold'),
    )
  })

  test('knows whether its author wrote again', async () => {
    const { mail, pin } = await newArchive()
    const messages = await mail(THREAD)
    expect((await pin(messages[1], 'It scores nothing')).pin.later).toMatchObject({ evidence: messages[3] })
    expect((await pin(messages[2], GLAZE)).pin.later).toBeNull()
  })

  test('is in the diff, needs a full vote, and is all of the evidence that any public route gives', async () => {
    const archive = await newArchive()
    const { ruleset, ada, bo, mail, add, pin, propose, amend, carry, id, ruling } = archive
    const messages = await mail(THREAD)
    await add('ZZbook', { kind: 'source', evidence: { publication: 'Rulebook', page: 1 } })
    await askQuestion({
      ruleset,
      question: 'ZZquestion about glaze',
      name: 'ZZname',
      email: 'zzreader@kiln.example',
      client: ruleset,
    })
    await propose({
      kind: 'create',
      wording: { answer: 'ZZdraft glaze', citations: [(await pin(messages[3], 'ZZclosing')).citation] },
    })

    const shown = { ...(await pin(messages[2], GLAZE)).citation, text: 'Rulebook page 12' }
    const hidden = (await pin(messages[1], 'ZZguess', 'nothing')).citation
    const kept = (await ruling(1)).citations.slice(1).map(({ text }) => ({ text }))
    await expect(propose(amend(1, { citations: [shown, ...kept] }), { editorial: true })).rejects.toMatchObject(
      refusal('invalid', 'quotes a new passage'),
    )
    const ref = await propose(amend(1, { citations: [shown, hidden] }))
    expect(JSON.stringify((await readDiff(bo, { ...ref, version: 1 })).changes)).toMatch(/turned.*readers/)

    const api = createApi('token')
    const publicText = async () => {
      const base = `/api/v1/rulesets/${ruleset}`
      const paths = [
        `${base}/dataset`,
        `${base}/search?q=glaze`,
        `${base}/export?format=csv`,
        `${base}/export?format=markdown`,
        `/api/v1/rulings/${id(1)}`,
      ]
      const responses = await Promise.all(paths.map((path) => api.request(path)))
      expect(responses.map(({ status }) => status)).toEqual(paths.map(() => 200))
      return (await Promise.all(responses.map((response) => response.text()))).join('\n')
    }
    expect(await publicText()).not.toContain(GLAZE)
    await carry(ref)
    expect(await publicText()).toContain(GLAZE)
    expect(await publicText()).not.toMatch(/ZZ|@kiln|Töpfer|Otto/i)
    expect(JSON.stringify(await checkChain(ruleset))).not.toMatch(/ZZ|turned over/)
    expect((await readDesk(ada))[0].unresolvedCitations).toBe(0)
  })

  test('stays when a file with the same sources is imported, and travels with the dataset', async () => {
    const { mail, pin, propose, amend, carry, view, ruling, add } = await newArchive()
    await carry(await propose(amend(3, { citations: [(await pin((await mail(THREAD))[2], GLAZE, 'named')).citation] })))
    const { question, answer, citations } = await ruling(3)
    const copy = { ruleset: 'pinned-copy', prefix: 'PINNED', adopt: true }
    await importFiles(OPERATOR, { ...copy, files: [file(datasetText(await view()), 'dataset.json')] })
    expect(JSON.parse(datasetText(await publishedRuleset(copy.ruleset))).rulings[2].citations).toEqual(citations)

    const faq = `Q: ${question}\nA: ${answer.text}\nSource: ${citations[0].text} / Rulebook page 2`
    await importFiles(OPERATOR, { ...copy, files: [file(faq)] })
    expect(JSON.parse(datasetText(await publishedRuleset(copy.ruleset))).rulings[2].citations).toMatchObject([
      citations[0],
      { pages: [2] },
    ])
    await expect(add(THREAD, { kind: 'faq' })).rejects.toMatchObject(refusal('invalid', 'It is mail'))
  })
})

import { expect, test } from 'vitest'
import { dismissCase, linkCase, reopenCase } from '@/lib/server/cases/close-case'
import { draftRuling } from '@/lib/server/cases/draft-ruling'
import { logDispute } from '@/lib/server/cases/log-dispute'
import { readCase } from '@/lib/server/cases/read-case'
import { fileNote } from '@/lib/server/evidence/file-note'
import { readEvidenceFile } from '@/lib/server/evidence/read-file'
import { file, refusal } from '../support/club'
import { newArchive } from '../support/evidence'
import { photo } from '../support/photo'

async function disputed(fields = {}) {
  const club = await newArchive()
  const referee = await club.member('Ref', 'referee')
  const dispute = (more = {}) =>
    logDispute(referee, { ruleset: club.ruleset, question: 'Two lids?', ...fields, ...more })
  return { ...club, referee, dispute, ref: { ruleset: club.ruleset, ...(await dispute()) } }
}

test('settling a case with an obsolete ruling is warned of first', async () => {
  const { ada, ref, id, enact } = await disputed()
  await enact({ kind: 'obsolete', ruling: id(3), reason: 'The market is gone.' })
  const link = (confirmed) => linkCase(ada, { ...ref, ruling: id(3), confirmed })
  const { message } = await link('').catch((error) => error)
  expect([message, (await readCase(ada, ref)).state]).toEqual([
    expect.stringContaining('Obsolete: The market is gone.'),
    'new',
  ])
  await link(message)
  expect((await readCase(ada, ref)).state).toBe('settled')
})

test('a reopened case still has its draft', async () => {
  const { ada, ref } = await disputed()
  const { proposal } = await draftRuling(ada, ref)
  await dismissCase(ada, { ...ref, reason: 'A mistake.' })
  await reopenCase(ada, ref)
  expect((await readCase(ada, ref)).proposal).toBe(proposal)
})

test('a dispute that is logged again with another method takes it, or says why not', async () => {
  const { ada, ref, dispute } = await disputed({ method: 'chance' })
  expect([await dispute({ method: 'referee' }), (await readCase(ada, ref)).method]).toEqual([
    { case: ref.case },
    'referee',
  ])
  await dismissCase(ada, { ...ref, reason: 'Done.' })
  await expect(dispute()).rejects.toMatchObject(refusal('conflict', 'reopen it first'))
})

test('one that is logged again with or without a photo is the same case, and has the photo once', async () => {
  const { referee, ref, dispute } = await disputed()
  const files = [file(await photo(), 'table.jpg')]
  for (const more of [{ files }, { files }, {}]) expect(await dispute(more)).toEqual({ case: ref.case })
  expect((await readCase(referee, ref)).photos).toHaveLength(1)
})

test('a cut-off photo is refused at each door', async () => {
  const { ruleset, ada, dispute, add } = await disputed()
  const cut = (await photo()).subarray(0, -200)
  const files = [file(cut, 'table.jpg')]
  for (const send of [
    () => dispute({ files }),
    () => fileNote(ada, { ruleset, files }),
    () => add(cut, {}, 'table.jpg'),
  ])
    await expect(send()).rejects.toMatchObject(refusal('invalid', 'cut off'))
})

test('a referee sees the photo that they logged, and no other', async () => {
  const { ruleset, referee, ref, member } = await disputed({ files: [file(await photo(), 'table.jpg')] })
  const [{ id: evidence }] = (await readCase(referee, ref)).photos
  expect((await readEvidenceFile(referee, { ruleset, evidence, form: 'picture' })).bytes.length).toBeGreaterThan(100)
  for (const [person, form] of [
    [referee, 'original'],
    [await member('Other', 'referee'), 'picture'],
  ])
    await expect(readEvidenceFile(person, { ruleset, evidence, form })).rejects.toMatchObject(refusal('forbidden'))
})

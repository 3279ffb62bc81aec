import { Document, Packer, Paragraph, TextRun } from 'docx'
import { PDFDocument } from 'pdf-lib'
import { expect, test } from 'vitest'
import { wordsWithin } from '@/lib/formats/evidence/redact-original'
import { readMessage } from '@/lib/formats/mail/message'
import { logDispute } from '@/lib/server/cases/log-dispute'
import { db } from '@/lib/server/db/installation'
import { fileNote } from '@/lib/server/evidence/file-note'
import { searchEvidence } from '@/lib/server/evidence/search-evidence'
import { holdText } from '@/lib/server/library/hold-text'
import { recordMeeting } from '@/lib/server/meetings/record-meeting'
import { listRedactions } from '@/lib/server/redaction/list-redactions'
import { redactPerson } from '@/lib/server/redaction/redact-person'
import { checkChain, file } from '../support/club'
import { newArchive } from '../support/evidence'
import { mbox, message, reply, withAttachment } from '../support/mail'
import { photo } from '../support/photo'

const OTTO = 'Otto Brenner <otto@kiln.example>'
const HER = { name: 'Jrma Zünd', others: ['jz77@kiln.example'] }
const TRACE = /jrma|z(ü|ue|=FC|Ã¼)nd|jz77/i
const base64 = (text) => Buffer.from(text).toString('base64')

async function signedPdf() {
  const pdf = await PDFDocument.create()
  pdf.setAuthor(HER.name)
  pdf.addPage().drawText('Only the metadata has the name.')
  return pdf.save()
}

const docx = () =>
  Packer.toBuffer(
    new Document({
      sections: [{ children: [new Paragraph({ children: [new TextRun('Present: Jr'), new TextRun('ma Zünd')] })] }],
    }),
  )

const list = async () =>
  mbox(
    message({
      from: '=?ISO-8859-1?Q?Jrma_Z=FCnd?= <jz77@kiln.example>',
      body: base64('Glaze first, says Jrma.'),
      headers: { 'Content-Transfer-Encoding': 'base64' },
    }),
    reply('m1', { id: 'm2', from: OTTO, day: 1, body: 'jz77 at kiln.example wrote:\n> Glaze first\n\nAgreed.' }),
    reply('m1', {
      id: 'm3',
      from: OTTO,
      day: 2,
      body: '<p title="Jrma Z&uuml;nd">Right.</p>',
      headers: { 'Content-Type': 'text/html' },
    }),
    withAttachment({ id: 'm4', from: OTTO }, 'minutes.docx', await docx()),
    withAttachment({ id: 'm5', from: OTTO }, 'rules.pdf', await signedPdf()),
    message({ id: 'm6', from: OTTO, subject: 'Unrelated' }),
  )

/** Every row of every table as text, and each original decoded. */
async function everythingStored(slug) {
  const tables = await db().$queryRaw`SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema()`
  const texts = []
  for (const { name } of tables)
    texts.push(...(await db().$queryRawUnsafe(`SELECT t::text AS row FROM "${name}" t`)).map(({ row }) => row))
  for (const { original, mediaType } of await db().evidence.findMany({ where: { ruleset: { slug } } })) {
    texts.push(Buffer.from(original).toString('latin1'), await wordsWithin({ bytes: original, mediaType }))
  }
  return texts.join('\n')
}

test('a name leaves every table and original, the ledger still verifies, and no import brings it back', async () => {
  const { ruleset, ada, bo, cy, mail, add, pin, propose, amend, vote, ruling, view, thread } = await newArchive()
  const archive = await list()
  const messages = await mail(archive)
  const note = file('Round 1, table 2\nZUEND, Jrma asked.', 'notes.txt')
  await fileNote(ada, { ruleset, files: [note, file(await photo('Jrma Zuend'), 'tagged.jpg')] })
  const [scrawl] = (await fileNote(ada, { ruleset, files: [file(await photo(), 'scrawl.jpg')] })).evidence
  await logDispute(ada, { ruleset, question: 'Jrma Zünd wants to swap clay.' })
  const ref = await propose(
    amend(1, { citations: [(await pin(messages[0], 'Glaze first, says Jrma.', 'named')).citation] }),
  )
  await recordMeeting(cy, {
    ...ref,
    version: 1,
    heldOn: '2020',
    sameText: true,
    minutes: 'Guest: Jrma Zünd',
    ballots: [{ person: cy.id, choice: 'approve' }],
  })
  await vote(bo, ref, 'approve', 'As Jrma Zünd (jz77@kiln.example) said.')
  await vote(cy, ref)
  const untouched = await db().evidence.findUnique({ where: { id: messages[5] } })
  const [before, head] = [await everythingStored(ruleset), (await view()).head]
  expect(before).toMatch(TRACE)

  const preview = await redactPerson(ada, { ruleset, name: HER.name, dryRun: true })
  expect(preview).toMatchObject({
    otherAddresses: HER.others,
    unread: [{ evidence: scrawl }],
    counts: { excerpts: 1, comments: 1, cases: 1 },
  })
  expect(preview.files.map(({ heading }) => heading)).toEqual(['minutes.docx', 'rules.pdf', 'tagged.jpg'])
  expect(await everythingStored(ruleset)).toBe(before)

  const { counts } = await redactPerson(ada, { ruleset, ...HER, pictures: [scrawl] })
  expect(await everythingStored(ruleset)).not.toMatch(TRACE)
  expect((await ruling(1)).citations[0].excerpt).toMatchObject({ text: 'Glaze first, says [redacted].', speaker: null })
  expect((await checkChain(ruleset)).at(-1)).toMatchObject({ previous: head, body: { kind: 'redaction' } })
  expect(await listRedactions(bo, { ruleset })).toMatchObject([{ by: 'Ada', counts }])
  expect((await searchEvidence(ada, { ruleset, query: 'Zünd' })).total).toBe(0)
  expect((await thread(scrawl)).items).toMatchObject([{ size: 0, isRedacted: true }])
  expect(await db().evidence.findUnique({ where: { id: messages[5] } })).toEqual(untouched)
  const { original } = await db().evidence.findUnique({ where: { id: messages[0] } })
  expect(await readMessage(original)).toMatchObject({ subject: 'Cracked pots', body: 'Glaze first, says [redacted].' })

  const later = reply('m1', { id: 'm7', from: 'jz77@kiln.example', day: 9, body: 'Me again.\nJrma' })
  const again = await add(archive + mbox(later))
  expect([again.added, (await fileNote(ada, { ruleset, files: [note] })).added]).toEqual([1, 0])
  expect(again.messages.at(-1)).toMatchObject({ text: 'Me again.\n[redacted]', thread: again.messages[0].thread })
  expect(await everythingStored(ruleset)).not.toMatch(TRACE)
})

test('a first name stays in a book, in another ruleset and in a later stranger’s mail, and a ruling’s own words are pointed out', async () => {
  const [{ ruleset, ada, add, enact, propose, amend, id }, other] = [await newArchive(), await newArchive()]
  await holdText(ada, { ruleset, publication: 'Rulebook', text: 'Mark each pot.' })
  await enact(amend(2, 'No, as Mark Stone found.'))
  await propose(amend(3, 'Ask Mark Stone.'))
  const [elsewhere] = await other.mail(message({ from: 'Mark Stone <ms@kiln.example>' }))
  expect(await redactPerson(ada, { ruleset, name: 'Mark Stone' })).toMatchObject({
    counts: { evidence: 0 },
    rulings: [id(2)],
    proposals: [2],
  })
  expect((await add(message({ body: 'Ask Mark.' }))).messages[0].text).toBe('Ask Mark.')
  expect((await other.thread(elsewhere)).items[0].author).toBe('Mark Stone')
})

test('another sender with the same first name is spared', async () => {
  const { ruleset, ada, mail, thread } = await newArchive()
  const [roth, lenz] = ['Nora Roth <nora@kiln.example>', 'Nora Lenz <nora@glaze.example>']
  const ids = await mail(
    mbox(
      message({ from: roth, body: 'Ask Nora Lenz.\nNora' }),
      reply('m1', { id: 'm2', from: lenz, day: 1, body: 'Nora Roth is right.' }),
      message({ id: 'm3', from: lenz, subject: 'Other', body: 'Hello.\nNora' }),
    ),
  )
  expect(await redactPerson(ada, { ruleset, name: 'Nora Roth', others: ['nora@kiln.example'] })).toMatchObject({
    namesakes: ['Nora Lenz'],
  })
  const items = [...(await thread(ids[0])).items, ...(await thread(ids[2])).items]
  expect(items.map(({ author, address, text }) => [author, address, text])).toEqual([
    ['[redacted]', '[redacted]', 'Ask Nora Lenz.\n[redacted]'],
    ['Nora Lenz', 'nora@glaze.example', '[redacted] is right.'],
    ['Nora Lenz', 'nora@glaze.example', 'Hello.\nNora'],
  ])
})

import { Document, Packer, Paragraph } from 'docx'
import { PDFDocument } from 'pdf-lib'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { editNote } from '@/lib/server/evidence/edit-note'
import { fileNote } from '@/lib/server/evidence/file-note'
import { listEvidence } from '@/lib/server/evidence/list-evidence'
import { readEvidenceFile } from '@/lib/server/evidence/read-file'
import { searchEvidence } from '@/lib/server/evidence/search-evidence'
import { splitNote } from '@/lib/server/evidence/split-note'
import { importFiles } from '@/lib/server/imports/import-files'
import { editPrinting } from '@/lib/server/library/edit-printing'
import { holdText } from '@/lib/server/library/hold-text'
import { readHeldPage, readLibrary } from '@/lib/server/library/read-library'
import { file, OPERATOR, refusal } from '../support/club'
import { newArchive } from '../support/evidence'
import { mbox, message, reply, THREAD, withAttachment } from '../support/mail'
import { photo } from '../support/photo'

const NOTES = 'Spring Fair, 5.3.11\r\n\r\nRound 1, table 2\r\nToo hot?\r\n\r\nRound 2, table 7\r\nSwap clay?\r\n'

async function book(...pages) {
  const pdf = await PDFDocument.create()
  for (const text of pages) pdf.addPage().drawText(text, { x: 50, y: 500, size: 11, lineHeight: 13 })
  return pdf.save()
}

describe('mail', () => {
  test('a preview stores nothing, and importing again adds only what is new', async () => {
    const { add, ruleset } = await newArchive()
    const stored = () => db().evidence.count({ where: { ruleset: { slug: ruleset } } })
    const preview = await add(THREAD, { dryRun: true })
    expect(await stored()).toBe(0)
    expect(await add(THREAD)).toEqual(preview)
    const again = await add(THREAD + mbox(reply('m4', { id: null, day: 4 }), reply('m4', { id: null, day: 4 })))
    expect([again.added, again.messages.length, again.skipped.length, await stored()]).toEqual([1, 5, 1, 5])
    expect(new Set(again.messages.map(({ thread }) => thread))).toEqual(new Set([preview.messages[0].thread]))
  })

  test('a message that arrives late joins two threads, and stands in its place', async () => {
    const { mail, thread } = await newArchive()
    const [first] = await mail(message({ body: 'First.' }))
    await mail(reply('m2', { id: 'm3', subject: 'Other', day: 0.5, body: 'Third.' }))
    await mail(reply('m1', { id: 'm2', day: 1, body: 'Second.' }))
    expect((await thread(first)).items.map(({ text }) => text)).toEqual(['First.', 'Second.', 'Third.'])
  })

  test('two messages with one id are both kept, and an archive’s copy in another zone is not', async () => {
    const { add } = await newArchive()
    await add(message({}))
    expect((await add(message({ day: 1 / 24, from: 'ida at kiln.example' }))).added).toBe(0)
    for (const added of [1, 0]) expect((await add(message({ day: 40, body: 'Another.' }))).added).toBe(added)
  })

  test('a piped answer inside an unmarked copy is found from the stored message', async () => {
    const { add } = await newArchive()
    await add(message({ body: 'Can a cracked pot be sold?' }))
    const body =
      '-----Original Message-----\nFrom: Ida\nSent: Monday\nSubject: Pots\n\nCan a cracked pot be sold?\nNever at all.'
    expect((await add(reply('m1', { id: 'm2', day: 1, body }))).messages[0].text).toBe('Never at all.')
  })

  test('attachments are kept whole and read where they can be, whatever type they claim', async () => {
    const { mail, thread, ada, ruleset } = await newArchive()
    const binary = Buffer.from([0, 1, 2, 255])
    const ids = await mail(
      mbox(
        withAttachment({}, 'a.png', binary, 'image/png'),
        withAttachment({ id: 'm2' }, 'b.pdf', await book('Minutes of March.')),
      ),
    )
    const [unread, pdf] = [(await thread(ids[0])).items[1], (await thread(ids[1])).items[1]]
    expect([unread.mediaType, pdf.text]).toEqual(['application/octet-stream', 'Minutes of March.'])
    expect(
      Buffer.from((await readEvidenceFile(ada, { ruleset, evidence: unread.id, form: 'original' })).bytes),
    ).toEqual(binary)
  })

  test('what a sender forwards can be searched and cited, but not under their name', async () => {
    const { mail, pin, ada, ruleset } = await newArchive()
    const body =
      'The studio says:\n\n---------- Forwarded message ---------\nFrom: Studio\nDate: Monday\nSubject: Pots\n\nThe jug takes the heat.'
    const [evidence] = await mail(message({ body }))
    expect((await searchEvidence(ada, { ruleset, query: '"jug takes the heat"' })).items).toMatchObject([
      { id: evidence },
    ])
    await expect(pin(evidence, 'The jug takes', 'named')).rejects.toMatchObject(refusal('invalid', 'only forwarded'))
  })

  test('no message is too strange to store beside the others', async () => {
    const { add } = await newArchive()
    const noise = Array.from({ length: 30_000 }, (_, at) => `ü${at}e-ae${at}.ue/${at}`).join(' ')
    const long = `x${'😀'.repeat(600)}`
    const strange = [
      { body: noise },
      { subject: long, from: `${long} <a@kiln.example>` },
      { subject: '=?utf-8?Q?a=00b?=', body: 'a\0b' },
      { from: null, subject: null, body: '' },
    ]
    expect((await add(mbox(...strange.map((fields, at) => message({ id: `s${at}`, ...fields }))))).added).toBe(4)
  })

  test('mail and rulings in one import go in together or not at all', async () => {
    const { ruleset, ada } = await newArchive()
    const files = [file(THREAD, 'list.mbox'), file('Q: New?\nA: Yes.')]
    await expect(
      importFiles(OPERATOR, { ruleset, files: [...files, file(NOTES, 'notes.txt')], date: '2999' }),
    ).rejects.toMatchObject(refusal('invalid', 'future'))
    expect((await listEvidence(ada, { ruleset })).total).toBe(0)
    expect(await importFiles(OPERATOR, { ruleset, files })).toMatchObject({
      files: [{ kind: 'mail', added: 4 }, { kind: 'faq' }],
      changes: { created: 1 },
    })
  })
})

describe('notes', () => {
  test('a file of several is split, each with its table, and the original stays byte for byte', async () => {
    const { ruleset, ada, thread } = await newArchive()
    const {
      evidence: [whole],
    } = await fileNote(ada, { ruleset, language: 'gsw', files: [file(NOTES)] })
    const { evidence } = await splitNote(ada, { ruleset, evidence: whole, edits: 0, starts: [3, 6] })
    const pieces = await Promise.all(evidence.map(async (id) => (await thread(id)).items[0]))
    const shared = { event: 'Spring Fair', date: '2011-03-05', language: 'gsw' }
    expect(pieces).toMatchObject([
      { ...shared, table: '2', text: 'Round 1, table 2\nToo hot?' },
      { ...shared, table: '7', text: 'Round 2, table 7\nSwap clay?' },
    ])
    expect((await listEvidence(ada, { ruleset })).total).toBe(2)
    expect(
      Buffer.from((await readEvidenceFile(ada, { ruleset, evidence: whole, form: 'original' })).bytes).toString(),
    ).toBe(NOTES)
    expect(await fileNote(ada, { ruleset, files: [file(NOTES)] })).toEqual({ evidence: [whole], added: 0 })
    await expect(db().evidence.update({ where: { id: whole }, data: { original: Buffer.from('x') } })).rejects.toThrow(
      'only a logged redaction',
    )
  })

  test.each([
    [
      'DOCX',
      () =>
        Packer.toBuffer(new Document({ sections: [{ children: [new Paragraph('Too hot?'), new Paragraph('No.')] }] })),
      'Too hot?\n\nNo.',
    ],
    [
      'PDF',
      () => book('The kiln was too hot for the big water jug, said the pot-\nter at table two.'),
      'The kiln was too hot for the big water jug, said the potter at table two.',
    ],
    ['a PDF of short lines', () => book('Round 1, table 2\nToo hot?\nNo.'), 'Round 1, table 2\nToo hot?\nNo.'],
    ['a saved page', () => '<html><nav>Home</nav><div class="comments">Too hot?</div><script>x</script>', 'Too hot?'],
  ])('%s is read', async (_, make, text) => {
    const { ruleset, ada, thread } = await newArchive()
    const { evidence } = await fileNote(ada, {
      ruleset,
      kind: 'forum',
      address: 'https://kiln.example/t/1',
      date: '2011',
      files: [file(await make())],
    })
    expect((await thread(evidence[0])).items).toMatchObject([
      { kind: 'forum', text, address: 'https://kiln.example/t/1', date: '2011' },
    ])
  })

  test('a photo is shown upright with no metadata, and only an archivist gets its original', async () => {
    const { ruleset, ada, bo, thread } = await newArchive()
    const bytes = await photo()
    expect((await sharp(bytes).metadata()).exif.includes(Buffer.from([0x25, 0x88]))).toBe(true)
    const [evidence] = (await fileNote(ada, { ruleset, files: [file(bytes, 'note.jpg')] })).evidence
    const get = (actor, form) => readEvidenceFile(actor, { ruleset, evidence, form })
    const { exif, xmp, width, height } = await sharp((await get(bo, 'picture')).bytes).metadata()
    expect([exif, xmp, width, height]).toEqual([undefined, undefined, 300, 400])
    expect(Buffer.from((await get(ada, 'original')).bytes)).toEqual(bytes)
    await expect(get(bo, 'original')).rejects.toMatchObject(refusal('forbidden'))

    const typed = { ruleset, evidence, edits: 0, text: 'Z heiss', translation: 'Too hot' }
    await editNote(ada, typed)
    await expect(editNote(ada, { ...typed, text: 'Other' })).rejects.toMatchObject(refusal('conflict'))
    expect((await thread(evidence)).items).toMatchObject([{ text: 'Z heiss', translation: 'Too hot' }])
  })

  test.each([
    [{}, 'Type or paste'],
    [{ text: 'x', kind: 'forum' }, 'web address'],
    [{ text: 'x', address: 'javascript:x()' }, 'must start with'],
    [{ text: 'x'.repeat(200_001) }, 'longer than 200,000'],
    [{ files: [file('\0\0\0\x18ftypheic', 'a.heic')] }, 'Cannot read a.heic. It is a HEIC photo'],
  ])('%# is refused with its cause', async (input, words) => {
    const { ruleset, ada } = await newArchive()
    await expect(fileNote(ada, { ruleset, ...input })).rejects.toMatchObject(refusal('invalid', words))
  })
})

describe('the library', () => {
  test('a PDF is held by page, can be renumbered and corrected, and is cited by its printing', async () => {
    const { ruleset, ada, member, pin, mail } = await newArchive()
    const source = { ruleset, publication: 'rulebook', language: 'en' }
    const { printing } = await holdText(ada, {
      ...source,
      page: 10,
      files: [file(await book('Three pots.', '', 'Four jugs.'), 'book.pdf')],
    })
    await editPrinting(ada, { ruleset, printing, language: 'en', firstPage: 11 })
    await holdText(ada, { ...source, text: '[Page 13]\nFive jugs.\n--- Page 14 ---\nOne kiln.' })
    await holdText(ada, { ...source, language: 'de', page: 13, text: 'Fünf Krüge.' })

    const referee = await member('Ref', 'referee')
    const { pages } = (await readLibrary(referee, { ruleset })).find(({ id }) => id === printing)
    const read = (evidence) => readHeldPage(referee, { ruleset, printing, evidence })
    expect(await Promise.all(pages.map(async ({ id, page }) => [page, (await read(id)).text]))).toEqual([
      [11, 'Three pots.'],
      [13, 'Five jugs.'],
      [14, 'One kiln.'],
    ])
    expect(await read((await mail(message({})))[0])).toBeNull()
    expect((await pin(pages[1].id, 'Five jugs')).citation.text).toBe('Rulebook page 13 (English printing)')
  })

  test('a source of another game is a publication of that game, and importing it again changes nothing', async () => {
    const { add, view } = await newArchive()
    const options = { kind: 'source', evidence: { publication: 'Glassblowers', game: 'Glass, 2nd edition' } }
    await add('Blow gently.', options, 'a.txt')
    const before = await view()
    expect(before.register.publications.get('glassblowers').game).toBe('Glass, 2nd edition')
    expect([(await add('Blow gently.', options, 'a.txt')).added, (await view()).head]).toEqual([0, before.head])
    await expect(add('x', { ...options, evidence: { publication: 'Rulebook', game: 'Glass' } })).rejects.toMatchObject(
      refusal('invalid', 'another name'),
    )
    await expect(add(await book(''), options)).rejects.toMatchObject(refusal('invalid', 'OCR'))
  })
})

test('search finds English and German words in any spelling of an umlaut, and a referee only held text', async () => {
  const { ruleset, ada, mail, member } = await newArchive()
  await mail(
    mbox(
      message({ from: 'a@kiln.example', body: 'Die Töpfe stehen in großen Brennöfen.' }),
      message({ from: 'a@kiln.example', id: 'm2', subject: 'Two', body: 'The glazes continued to crack.' }),
    ),
  )
  await holdText(ada, { ruleset, publication: 'Rulebook', text: 'Über Töpfe' })
  await (await newArchive()).mail(message({ body: 'Töpfe of another club.' }))
  const found = async (query, actor = ada) => (await searchEvidence(actor, { ruleset, query })).items

  for (const [query, count] of Object.entries({
    Töpfe: 2,
    topfe: 2,
    TOEPFE: 2,
    Topf: 2,
    'grosse Brennofen': 1,
    öfen: 1,
    'glaze continue': 1,
    'glaze jug': 0,
    "%' & !": 0,
  })) {
    expect([query, (await found(query)).length]).toEqual([query, count])
  }
  expect((await found('brennoefen'))[0].snippet).toContainEqual({ text: 'Brennöfen', match: true })
  expect(await found('Töpfe', await member('Ref', 'referee'))).toMatchObject([{ kind: 'page' }])
})

import { Document, ImageRun, Packer, Paragraph } from 'docx'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { importFiles } from '@/lib/server/imports/import-files'
import { uploadPicture } from '@/lib/server/pictures/upload-picture'
import { exportRulings } from '@/lib/server/published/export'
import { publishedPicture } from '@/lib/server/published/picture'
import { printRulings } from '@/lib/server/published/print'
import { privatePicture } from '@/lib/server/readers/read-private'
import { readDiff } from '@/lib/server/voting/read-diff'
import { cardClub, drawing, jsonFile } from '../support/cards'
import { file, OPERATOR, refusal } from '../support/club'
import { photo } from '../support/photo'

const upload = async ({ ada, ruleset }, bytes) => (await uploadPicture(ada, { ruleset, use: 'diagram', bytes })).picture
const withDiagram = (picture, description = 'Two pots, lid to lid') => `Yes.\n\n![${description}](/pictures/${picture})`

test('a diagram is private until it is enacted, has no metadata, and stays public when a later revision drops it', async () => {
  const club = await cardClub()
  const picture = await upload(club, await photo())
  const ref = await club.propose(club.amend(1, withDiagram(picture)))
  const referee = await club.member('Ref', 'referee')
  expect([await publishedPicture(picture), await privatePicture(referee, picture)]).toEqual([null, null])
  expect(await privatePicture(club.bo, picture)).not.toBeNull()
  const { changes } = await readDiff(club.bo, { ...ref, version: 1 })
  const parts = changes.items[0].fields.flatMap(({ lines }) => lines.flatMap((line) => line.parts))
  expect(parts.filter(({ diagram }) => diagram)).toMatchObject([{ change: 'added', diagram: { picture } }])

  await club.carry(ref)
  const { exif, width, height } = await sharp(await publishedPicture(picture)).metadata()
  expect({ exif, width, height }).toEqual({ exif: undefined, width: 300, height: 400 })
  expect(await club.ruling(1)).toMatchObject({
    answer: {
      text: 'Yes.\n\n[Diagram: Two pots, lid to lid]',
      html: expect.stringContaining(`<img src="/pictures/${picture}" alt="Two pots, lid to lid">`),
    },
    diagrams: [{ picture: `/pictures/${picture}`, description: 'Two pots, lid to lid' }],
  })
  await club.enact(club.amend(1, 'No.'))
  expect(await publishedPicture(picture)).not.toBeNull()
})

test('a diagram needs a description, a picture of this ruleset, and a full vote', async () => {
  const club = await cardClub()
  const picture = await upload(club, await drawing('red'))
  const foreign = await upload(await cardClub(), await drawing('green'))
  await expect(club.propose(club.amend(1, withDiagram(picture, '')))).rejects.toMatchObject(
    refusal('invalid', 'description'),
  )
  await expect(club.propose(club.amend(1, withDiagram(foreign)))).rejects.toMatchObject(
    refusal('invalid', 'not uploaded to this ruleset'),
  )
  await expect(upload(club, Buffer.from('<html>'))).rejects.toMatchObject(
    refusal('invalid', 'cannot be read as a picture'),
  )
  await club.enact(club.amend(1, withDiagram(picture)))
  const swap = club.amend(1, withDiagram(await upload(club, await drawing('blue'))))
  await expect(club.propose(swap, { editorial: true })).rejects.toMatchObject(refusal('invalid', 'diagram'))
})

test('diagrams of answers and errata are in the PDF, and every export imports again unchanged', async () => {
  const club = await cardClub()
  const pictures = [await upload(club, await drawing('red')), await upload(club, await drawing('blue', 3000))]
  await club.enact([
    club.amend(1, withDiagram(pictures[0])),
    club.erratum([12], { diagrams: [{ picture: pictures[1], description: 'The door' }] }),
  ])
  const { bytes } = await printRulings({ ruleset: club.ruleset })
  expect(
    Buffer.from(bytes)
      .toString('latin1')
      .match(/\/Subtype ?\/Image/g),
  ).toHaveLength(2)

  const view = await club.view()
  const dataset = await club.dataset()
  for (const format of ['csv', 'markdown', 'html']) {
    const { name, text } = exportRulings(view, { format, origin: 'https://faq.example' })
    expect(text.includes(`https://faq.example/pictures/${pictures[0]}`), format).toBe(format !== 'csv')
    expect((await club.bring(file(text, name))).changes, format).toMatchObject({ created: 0, amended: 0 })
  }
  const copy = (ruleset, value) =>
    importFiles(OPERATOR, { ruleset, prefix: ruleset, adopt: true, files: [jsonFile(value)] })
  expect((await copy(`${club.ruleset}a`, dataset)).files[0].warnings.map(({ code }) => code)).not.toContain(
    'import.pictureNotInFile',
  )
  const elsewhere = JSON.parse(JSON.stringify(dataset).replaceAll(pictures[0], `${'0'.repeat(64)}.png`))
  expect((await copy(`${club.ruleset}b`, elsewhere)).files[0].warnings.map(({ code }) => code)).toContain(
    'import.pictureNotInFile',
  )
})

test('the pictures of a Word file come along, each in its place, and one with no description is warned of', async () => {
  const club = await cardClub()
  const image = async (colour, description) =>
    new Paragraph({
      children: [
        new ImageRun({
          type: 'png',
          data: await drawing(colour),
          transformation: { width: 120, height: 80 },
          ...(description && { altText: { name: 'x', description } }),
        }),
      ],
    })
  const children = [
    await image('tan', 'Our logo'),
    new Paragraph('Q: Can two barges touch?'),
    new Paragraph('A: Yes, as shown here.'),
    await image('red', 'Two barges'),
    new Paragraph('They must not overlap.'),
    new Paragraph('Q: Can three?'),
    new Paragraph('A: No.'),
    await image('blue'),
  ]
  const bytes = await Packer.toBuffer(new Document({ sections: [{ children }] }))
  const [report] = (await club.bring({ name: 'faq.docx', bytes })).files
  expect(report.entries.map(({ answer }) => answer)).toEqual([
    'Yes, as shown here.\n\n[Diagram: Two barges]\n\nThey must not overlap.',
    'No.\n\n[Diagram: A picture with no description]',
  ])
  expect(report.warnings.map(({ code }) => code)).toEqual(['import.diagramNeedsDescription'])
  expect(report.skipped.map(({ text }) => text)).toEqual(['Our logo'])
  const [{ picture }] = (await club.ruling(4)).diagrams
  expect(await publishedPicture(picture.replace('/pictures/', ''))).not.toBeNull()
  expect((await club.bring({ name: 'faq.docx', bytes })).changes).toMatchObject({ created: 0, amended: 0 })
})

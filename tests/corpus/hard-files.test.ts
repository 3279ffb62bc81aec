import { readFileSync } from 'node:fs'
import { afterAll, expect, test } from 'vitest'
import { corpusPath } from '../support/corpus'
import { program, removeFolder, scratchFolder } from '../support/program'

const cases = JSON.parse(readFileSync(corpusPath('hard-files/expected.json'), 'utf8'))

const folder = scratchFolder()
const cli = program({ LAWSPEAKER_DATA: folder })
const server = await cli.serve('--empty')
afterAll(() => server.stop().then(() => removeFolder(folder)))

const folded = (text) => text?.replace(/\s+/g, ' ').trim() ?? null

function expectWords(text, has = [], lacks = []) {
  for (const words of has) expect(folded(text)).toContain(words)
  for (const words of lacks) expect(folded(text)).not.toContain(words)
}

test.each(cases)('$file: $kind', async ({ file, args = [], ...expected }) => {
  const path = corpusPath(`hard-files/${file}`)
  const { status, stdout, stderr } = await cli.run([
    'import',
    path,
    '--ruleset',
    'hard',
    '--dry-run',
    '--json',
    ...args,
  ])
  if (expected.neverDecided && status !== 0) return expect(stdout + stderr).toContain('cannot be read')
  expect(status, stdout + stderr).toBe(0)
  const { files } = JSON.parse(stdout)
  const entries = files.flatMap((read) => read.entries ?? [])
  const errata = files.flatMap((read) => read.errata ?? [])
  const messages = files.flatMap((read) => read.messages ?? [])

  for (const date of expected.neverDecided ?? []) expect(entries.map(({ decided }) => decided)).not.toContain(date)
  expectWords(entries.map(({ answer }) => answer).join(' '), expected.answersHave, expected.answersLack)
  if (expected.entries) {
    const shown = (answer) => (expected.keepsIndent ? answer : folded(answer))
    const read = entries.map(({ question, answer, section }) => ({
      question,
      answer: shown(answer),
      section: section.at(-1),
    }))
    expect(read).toMatchObject(
      expected.entries.map(({ section, answer, ...rest }) => ({
        ...rest,
        answer: shown(answer),
        ...(section && { section: expect.stringContaining(section) }),
      })),
    )
  }
  for (const [read, wanted] of [
    [errata, expected.errata],
    [messages, expected.messages],
  ]) {
    if (!wanted) continue
    expect([entries.length, read.length]).toEqual([0, wanted.length])
    for (const [index, { textHas, textLacks, sentOn, ...fields }] of wanted.entries()) {
      expectWords(read[index].text, textHas, textLacks)
      expect(read[index]).toMatchObject({ ...fields, ...(sentOn && { sentAt: expect.stringContaining(sentOn) }) })
    }
  }
})

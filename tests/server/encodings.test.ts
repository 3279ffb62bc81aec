import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { withHints } from '@/lib/cli/hints'
import { db } from '@/lib/server/db/installation'
import { importFiles } from '@/lib/server/imports/import-files'
import { redactPerson } from '@/lib/server/redaction/redact-person'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { newClub, OPERATOR } from '../support/club'

const inMacRoman = (name, text) => [{ name, bytes: iconv.encode(text, 'macintosh') }]

test('a file in an unusual encoding is doubted, and read right once its encoding is named', async () => {
  const { ruleset, ada } = await newClub()
  await updateSettings(OPERATOR, { ruleset, language: 'de' })
  const files = inMacRoman('faq.txt', 'Q: Zählt ein gekippter Würfel?\nA: Nein, höchstens auf Wunsch.')
  const read = async (choices) => (await importFiles(ada, { ruleset, files, dryRun: true, ...choices })).files[0]

  const [{ message, cause }] = (await read()).warnings
  expect(withHints(message, cause)).toMatch(/read as Windows-1252.*--encoding/)
  for (const choices of [{ encoding: 'macintosh' }, { perFile: { 'faq.txt': { encoding: 'macintosh' } } }])
    expect(await read(choices)).toMatchObject({ warnings: [], entries: [{ question: 'Zählt ein gekippter Würfel?' }] })
  await expect(read({ encoding: 'runes' })).rejects.toThrow('cannot read the encoding “runes”')
})

test('a name is redacted from an original whose encoding had to be named', async () => {
  const { ruleset, ada } = await newClub()
  const files = inMacRoman('note.txt', 'Jürg Würsch called it.')
  await importFiles(ada, { ruleset, files, kind: 'note', encoding: 'macintosh' })
  await redactPerson(ada, { ruleset, name: 'Jürg Würsch' })
  const { original } = await db().evidence.findFirstOrThrow({ where: { ruleset: { slug: ruleset } } })
  expect(Buffer.from(original).toString()).toBe('[redacted] called it.')
})

test.each([
  ['ASCII', 'en', Buffer.from('Page 8\nQ: One?\nA: Yes, very.\nSource: X')],
  ['UTF-8', 'de', Buffer.from('Q: Zählt er?\nA: Ja.')],
  ['UTF-16', 'de', iconv.encode('Q: Zählt er?\nA: Ja.', 'utf-16')],
])('a file in %s is not doubted', async (_, language, bytes) => {
  const { ruleset, ada } = await newClub()
  await updateSettings(OPERATOR, { ruleset, language })
  const { files } = await importFiles(ada, { ruleset, files: [{ name: 'faq.txt', bytes }], dryRun: true })
  expect(files[0].warnings).toEqual([])
})

test.each(['note', 'source'])('an imported %s is doubted too, until its encoding is named', async (kind) => {
  const { ruleset, ada } = await newClub()
  const files = inMacRoman('page.txt', 'Jürg Würsch called it.')
  const causes = async (choices) => {
    const report = await importFiles(ada, { ruleset, files, kind, dryRun: true, ...choices })
    return report.files[0].warnings.map(({ cause }) => cause.code)
  }
  expect(await causes()).toEqual(['import.doubtfulEncoding'])
  expect(await causes({ encoding: 'macintosh' })).toEqual([])
})

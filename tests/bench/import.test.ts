// Prints how the time of an import grows with its size. It asserts the results, never the times.
import { expect, test } from 'vitest'
import { importFiles } from '@/lib/server/imports/import-files'
import { file, OPERATOR } from '../support/club'
import { typeset, workbook, zip } from '../support/office'
import { readBytes } from '../support/reading'

const [SMALL, LARGE] = [1000, 10_000]

const wordOf = (number) =>
  [...number.toString(26)].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26))).join('')
const words = (seed, count) =>
  Array.from({ length: count }, (_, nth) => `w${wordOf((seed * 7919 + nth * nth * 104_729) % 30_011)}`).join(' ')
const rulings = (count, asks = 'Can') =>
  Array.from({ length: count }, (_, n) => ({
    section: `PART ${wordOf(Math.floor(n / 20)).toUpperCase()}X`,
    question: `${asks} ${words(n, 14)}?`,
    answer: `Yes. ${words(n + 50_000, 45)}.`,
    source: `Rulebook page ${(n % 200) + 1}`,
  }))
const paragraphs = (all) =>
  all.flatMap((own, n) => [
    ...(n % 20 ? [] : [own.section]),
    `Q: ${own.question}`,
    `Ruling: ${own.answer}`,
    `Source: ${own.source}`,
  ])
const rows = (all) => [Object.keys(all[0]), ...all.map(Object.values)]
const plain = (all) => paragraphs(all).join('\n\n')

const FORMATS = {
  text: (all) => plain(all).replace(/(.{60,}?) /g, '$1\n'),
  Markdown: (all) => plain(all).replace(/^PART/gm, '## $&').replace(/^\w+:/gm, '**$&**'),
  HTML: (all) => `<html><p>${paragraphs(all).join('</p>\n<p>')}`,
  DOCX: (all) =>
    zip({
      'word/document.xml': `<document><body>${paragraphs(all)
        .map((text) => `<p><r><t>${text}</t></r></p>`)
        .join('')}</body></document>`,
    }),
  PDF: (all) => typeset(paragraphs(all), { width: 500, height: 842 }),
  CSV: (all) =>
    rows(all)
      .map((row) => row.join(';'))
      .join('\n'),
  XLSX: (all) => workbook({ a: rows(all) }),
  JSON: (all) => JSON.stringify(all, null, 1),
  YAML: (all) =>
    all
      .map(
        (own) =>
          `- ${Object.entries(own)
            .map((pair) => pair.join(': '))
            .join('\n  ')}`,
      )
      .join('\n'),
}

async function timed(work) {
  const start = performance.now()
  return { value: await work(), seconds: (performance.now() - start) / 1000 }
}

const report = (name, [small, large]) =>
  console.log(
    `${name.padEnd(34)} ${small.toFixed(2).padStart(6)} s ${large.toFixed(2).padStart(6)} s  ×${(large / small).toFixed(1)}`,
  )

test(`reading ${SMALL} and ${LARGE} entries`, async () => {
  for (const [format, save] of Object.entries(FORMATS)) {
    const times = []
    // The first run only warms up.
    for (const count of [SMALL, SMALL, LARGE]) {
      const bytes = await save(rulings(count))
      const { value, seconds } = await timed(() => readBytes(bytes))
      expect(value.entries).toHaveLength(count)
      times.push(seconds)
    }
    report(`Reading ${format}`, times.slice(1))
  }
})

test(`adopting ${SMALL} and ${LARGE} entries`, async () => {
  const times = { Adopting: [], 'Again, unchanged': [], 'Again, a third of questions changed': [] }
  for (const count of [100, SMALL, LARGE]) {
    const reworded = rulings(count, 'May')
    const steps = [
      [rulings(count), { created: count }],
      [rulings(count), { unchanged: count }],
      [
        rulings(count).map((ruling, n) => (n % 3 ? ruling : reworded[n])),
        { created: 0, amended: Math.ceil(count / 3) },
      ],
    ]
    for (const [step, [all, changes]] of steps.entries()) {
      const { value, seconds } = await timed(() =>
        importFiles(OPERATOR, {
          ruleset: `b${count}`,
          files: [file(plain(all))],
          adopt: true,
          evidence: { language: 'en' },
        }),
      )
      expect(value.changes).toMatchObject(changes)
      Object.values(times)[step].push(seconds)
    }
  }
  for (const [name, seconds] of Object.entries(times)) report(name, seconds.slice(1))
})

// Runs the shell commands that the manual shows, as they are written, on the sample and on small invented files.
import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { Document, Packer, Paragraph } from 'docx'
import { expect, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { catalogueFiles } from '../support/builder'
import { CARD_RULINGS, CARDS, RULES } from '../support/card-game'
import { FAQ } from '../support/faq'
import { equipped, newInstallation } from '../support/installation'
import { gzip, message, THREAD } from '../support/mail'
import { typeset, zip } from '../support/office'

/** These start a server or need another one. The install, cluster and upgrade tests do the same, apart from Docker. */
const RUN_ELSEWHERE = /^npm |^docker |^DATABASE_URL=/m
/** It creates the ruleset that the other pages use. */
const FIRST = 'docs/reference/importing.md'

const pages = ['guides', 'reference']
  .flatMap((folder) => readdirSync(`docs/${folder}`, { recursive: true }).map((name) => `docs/${folder}/${name}`))
  .filter((path) => path.endsWith('.md'))
const blocks = [...new Set([FIRST, ...pages])]
  .flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/```sh\n(.*?)```/gs)].map(([, script]) => ({ page, script })),
  )
  .filter(({ script }) => !RUN_ELSEWHERE.test(script))

async function filesThatTheManualNames() {
  const paragraphs = FAQ.split('\n\n').map((text) => new Paragraph(text))
  const cardsIn = (cards) => zip({ 'cards.json': JSON.stringify(cards) })
  return {
    'faq.docx': await Packer.toBuffer(new Document({ sections: [{ children: paragraphs }] })),
    'faq.txt': FAQ,
    'notes.txt': 'Round 1, table 2\nDe Deckel isch abe.\n\nRound 2, table 3\nDe Ofe isch z heiss.',
    'page.html': '<p>Does a lid count as a pot? We play it so.</p>',
    'list.mbox': THREAD,
    '2005-March.txt.gz': gzip(THREAD),
    'Maildir/cur/1': message({ id: 'in-folder', body: 'Lids are pots.' }),
    'message.eml': message({ id: 'piped', body: 'Lids are no pots.' }),
    'regeln.pdf': await typeset(['Die Tür des Ofens öffnet sich einmal in jeder Runde.']),
    'guide.txt': 'A charge is measured from the front of the unit.',
    'rules.txt': RULES,
    'cards.zip': cardsIn(CARDS),
    'cards-de.zip': cardsIn(CARDS.map((card) => ({ ...card, title: `Karte ${card.title}` }))),
    'new-cards.json': JSON.stringify(
      CARDS.map((card) => ({ ...card, id: `new_${card.id}`, title: `New ${card.title}` })),
    ),
    'new-rulings.json': JSON.stringify(CARD_RULINGS),
    ...Object.fromEntries(catalogueFiles().map(({ name, bytes }) => [`catalogues/${name}`, bytes])),
  }
}

test('every command in the guides and the reference works', async () => {
  const site = await newInstallation('embedded')
  await (await site.cli.serve()).stop()
  const tokenOf = async (name) =>
    (
      await equipped({
        kind: 'person',
        id: (await db().person.findFirstOrThrow({ where: { email: `${name}@sample.example` } })).id,
      })
    ).token
  const tokens = await site.within(async () => ({
    ARCHIVIST_TOKEN: await tokenOf('marit'),
    COUNCIL_TOKEN: await tokenOf('odile'),
  }))
  const server = await site.serve()

  const cwd = join(site.folder, 'work')
  for (const [name, content] of Object.entries(await filesThatTheManualNames())) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), content)
  }
  for (const folder of ['presets', 'docs/examples']) cpSync(folder, join(cwd, folder), { recursive: true })
  const prelude = `npx() { shift; node '${resolve('dist/lawspeaker.js')}' "$@"; }; curl() { command curl -sS --fail-with-body "$@"; }`
  const env = { PATH: process.env.PATH, ...site.env, ...tokens }

  expect(blocks.length).toBeGreaterThan(20)
  for (const { page, script } of blocks) {
    const local = script.replaceAll('http://127.0.0.1:3000', server.url)
    const failure = await promisify(execFile)('bash', ['-ec', `${prelude}\n${local}`], { cwd, env }).then(
      () => '',
      ({ stdout, stderr }) => `${script}${stdout.slice(-500)}${stderr}`,
    )
    expect.soft(failure, page).toBe('')
  }
}, 300_000)

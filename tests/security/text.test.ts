import { parse as parseCsv } from 'csv-parse/sync'
import { parse } from 'parse5'
import { SaxesParser } from 'saxes'
import { extractText } from 'unpdf'
import { expect, onTestFinished, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { importFiles } from '@/lib/server/imports/import-files'
import { saveItem } from '@/lib/server/register/save-item'
import { nameRelease } from '@/lib/server/releases/name-release'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { catalogueFiles } from '../support/builder'
import { OPERATOR } from '../support/club'
import { call } from '../support/http'
import { equippedClub, newInstallation } from '../support/installation'
import { smtpServer } from '../support/smtp'

/** It would be markup in HTML, a script, XML, a spreadsheet, Typst and a mail header. */
const WORDS = `=1+1 "'></script></title>]]><evil x="&amp;">#panic() $& Ł`

const nodesOf = (node) => [node, ...(node.childNodes ?? []).flatMap(nodesOf)]

test('users’ text stays text in HTML, structured data, Atom, XML, CSV, PDF and mail headers', async () => {
  const [site, smtp] = [await newInstallation(), await smtpServer()]
  onTestFinished(smtp.close)
  const club = await site.within(async () => {
    const own = await equippedClub()
    const { ruleset } = own
    await importFiles(OPERATOR, { ruleset, files: catalogueFiles() })
    await updateSettings(OPERATOR, { ruleset, title: WORDS, description: WORDS })
    await saveItem(OPERATOR, { ruleset, kind: 'terms', id: null, fields: { name: WORDS } })
    await db().person.update({ where: { id: own.bo.id }, data: { name: WORDS } })
    await db().person.update({ where: { id: own.ada.id }, data: { name: `${WORDS}\r\nBcc: spy@mail.example` } })
    const answer = { type: 'doc', content: [{ type: 'paragraph', content: [{ type: 'text', text: WORDS }] }] }
    await own.carry(
      await own.propose(own.amend(1, { question: WORDS, answer, citations: [{ text: WORDS }] }), {
        title: WORDS,
        reason: WORDS,
      }),
    )
    await nameRelease(own.bo, { ruleset, name: WORDS, preface: WORDS })
    return own
  })
  const server = await site.serve({ SMTP_URL: smtp.url, MAIL_FROM: smtp.from })
  const [faq, api, desk] = ['/faq', '/api/v1/rulesets', '/desk/rulesets'].map((start) => `${start}/${club.ruleset}`)
  const get = (path) => fetch(server.url + path, { headers: { cookie: club.ada.cookie } })
  const read = async (path) => (await get(path)).text()

  const ruling = `/rulings/${club.id(1)}`
  const structured = []
  for (const path of [
    '/',
    faq,
    `${faq}/search?q=${encodeURIComponent(WORDS)}`,
    `${faq}/sections/firing`,
    `${faq}/releases`,
    `${faq}/ledger`,
    ruling,
    `${ruling}/history`,
    `/embed${ruling}`,
    `${desk}/proposals/1`,
    `${desk}/register/terms`,
  ]) {
    const nodes = nodesOf(parse(await read(path)))
    expect(
      nodes.filter(({ tagName }) => tagName === 'evil'),
      path,
    ).toEqual([])
    expect(
      nodes.some(({ value }) => value?.includes(WORDS)),
      path,
    ).toBe(true)
    const data = nodes.filter(({ attrs }) => attrs?.some(({ value }) => value === 'application/ld+json'))
    structured.push(
      ...data.flatMap((script) => JSON.parse(script.childNodes[0].value).mainEntity.map(({ name }) => name)),
    )
  }
  expect(structured).toContain(WORDS)

  for (const path of [`${api}/feed`, `${api}/export?format=battlescribe`]) {
    const [parser, names, said] = [new SaxesParser(), [], []]
    parser.on('opentag', ({ name }) => names.push(name))
    parser.on('text', (text) => said.push(text))
    parser.write(await read(path)).close()
    expect([names.includes('evil'), said.some((text) => text.includes(WORDS))], path).toEqual([false, true])
  }

  const cells = parseCsv(await read(`${api}/export?format=csv`), { bom: true }).flat()
  expect([cells.filter((cell) => /^[=+@-]/.test(cell)), cells.includes(`'${WORDS}`)]).toEqual([[], true])

  const { text } = await extractText(new Uint8Array(await (await get(`${api}/export?format=pdf`)).arrayBuffer()), {
    mergePages: true,
  })
  expect(text).toContain('<evil x="&amp;">#panic() $& Ł')

  await call(server, club.ada, 'POST', `/rulesets/${club.ruleset}/proposals`, {
    changes: [club.amend(2, 'No.')],
    reason: 'Because.',
    submit: true,
  })
  await expect.poll(() => smtp.received.length, { timeout: 20_000 }).toBe(3)
  for (const { subject, headers, recipient } of smtp.received)
    expect([
      subject.startsWith(`[${WORDS}]`),
      headers.some(({ key }) => key === 'bcc'),
      recipient.startsWith('spy'),
    ]).toEqual([true, false, false])
})

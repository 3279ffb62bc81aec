// Adds a language as a contributor would, with one catalogue file. Its messages are the English ones in Greek letters,
// and as it is called Greek, so are its dates and lists. Any Latin word that is left must be someone's own text.
import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parse, TYPE } from '@formatjs/icu-messageformat-parser'
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js'
import { expect } from '@playwright/test'
import { removeFolder, scratchFolder } from '../tests/support/program'
import { furnishDesk, PUBLIC, TYPED, throughDesk } from './support/pages'
import { test as base, button, hydrated } from './support/site'

const GREEK = 'αβψδεφγηιξκλμνοπϙρστθωϝχυζ'

function inGreekLetters(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal)
      element.value = element.value.replace(/[a-z]/gi, (letter) => GREEK[letter.toLowerCase().charCodeAt(0) - 97])
    inGreekLetters([...(element.children ?? []), ...Object.values(element.options ?? {}).flatMap(({ value }) => value)])
  }
  return elements
}

const test = base.extend({
  bin: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const root = scratchFolder()
      const copied =
        'app components lib presets prisma scripts next.config.js package.json package-lock.json tsconfig.json'
      for (const name of copied.split(' ')) cpSync(name, join(root, name), { recursive: true })
      for (const name of ['node_modules', '.next']) symlinkSync(resolve(name), join(root, name), 'junction')
      const english = Object.entries(JSON.parse(readFileSync('lib/domain/messages/en.json', 'utf8')))
      const pseudo = english.map(([code, text]) => [code, printAST(inGreekLetters(parse(text)))])
      writeFileSync(join(root, 'lib/domain/messages/el.json'), JSON.stringify(Object.fromEntries(pseudo)))
      execFileSync(process.execPath, ['scripts/prepare.mjs', '--no-pages'], { cwd: root, stdio: 'pipe' })
      await use(join(root, 'dist/lawspeaker.js'))
      await removeFolder(root)
    },
    { scope: 'worker', timeout: 180_000 },
  ],
})

const wordsIn = (text) => text.toLowerCase().match(/\p{Script=Latin}{2,}/gu) ?? []

/** What is the same in every language. */
const NAMES = 'Lawspeaker, UTC, Chrome Headless, Linux, WHFB6'
const sample = readdirSync('presets/sample').map((name) => readFileSync(join('presets/sample', name), 'utf8'))
const DATA = ` ${wordsIn([...sample, readFileSync('presets/whfb-6.yaml', 'utf8').split('\n')[0], ...TYPED, NAMES].join(' ')).join(' ')} `

/** All that the page shows or says to a screen reader, folded parts too. */
async function textsOn(page) {
  await hydrated(page)
  return page.evaluate(() => {
    // A copy, because React fails on a page that something else has changed.
    const copy = document.documentElement.cloneNode(true)
    for (const other of copy.querySelectorAll('script, style, code, a[hreflang], .offer, select[name=locale]'))
      other.remove()
    const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT)
    const texts = []
    while (walker.nextNode()) texts.push(walker.currentNode.data)
    for (const name of ['aria-label', 'title', 'placeholder', 'alt'])
      for (const element of copy.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name))
    return texts
  })
}

/** The runs of Latin words that nobody typed. Ids, addresses and hashes are no words. */
async function untranslatedOn(page) {
  const runs = (await textsOn(page))
    .map((text) => text.replace(/\S*(?:@|:\/\/|:\d+\/)\S+|\b[\da-f]{8,}[\da-f-]*|\bSALT-\w+|\S*…/gi, '·'))
    .flatMap((text) => text.split(/[^\p{Script=Latin}\s'’-]+/u))
  return [...new Set(runs.map((run) => wordsIn(run).join(' ')))].filter((run) => run && !DATA.includes(` ${run} `))
}

async function check(page, path) {
  await page.goto(path)
  expect(await page.locator('html').getAttribute('lang'), path).toBe('el')
  if (path.endsWith('/8/edit')) {
    await page.locator('main button:enabled').first().click()
    await page.locator('[contenteditable=true]').first().waitFor()
  }
  expect.soft(await untranslatedOn(page), path).toEqual([])
}

test('one more catalogue gives one more language, with no untranslated text on any page', async ({ site, visit }) => {
  test.slow()
  const reader = await visit({ locale: 'el' })
  await reader.goto('/faq/sample')
  // The check itself can fail.
  expect(await untranslatedOn(reader)).toContain('ask the council')
  for (const path of [...PUBLIC, '/rulings/SALT-999'])
    await check(reader, /^\/(sign-in|forgot)/.test(path) ? path : `/el${path}`)

  const member = await visit()
  await furnishDesk(site, member)
  await member.goto('/desk/account')
  await member.getByLabel('Language').selectOption('el')
  await button(member, 'Save the language').click()
  await member.locator('html[lang=el]').waitFor()
  await throughDesk(member, check)
})

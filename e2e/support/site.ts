import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { test as base, expect, type Page } from '@playwright/test'
import { FAQ } from '../../tests/support/faq'
import { program, removeFolder, scratchFolder } from '../../tests/support/program'

export const PASSWORD = 'a long enough password'

export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const link = (page, name) => page.getByRole('link', { name, exact: true })
/** Next has an alert of its own, outside the page's content. */
export const errorSummary = (page) => page.getByRole('main').getByRole('alert')

/**
 * Waits until React has taken over a page that Next serves, which can be well after `load`. Next then adds its route
 * announcer. A reading page has nothing to wait for.
 */
export const hydrated = (page) =>
  page.waitForFunction(() => !('__next_f' in window) || document.querySelector('next-route-announcer'))

/** What axe finds, by all its rules or by these. No page has a frame, so it is spared its slow way with them. */
export async function violations(page, rules = undefined) {
  await hydrated(page)
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
  const found = await (rules ? axe.withRules(rules) : axe).analyze()
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
}

/** The placeholders that do not fit their fields. */
export const cutPlaceholders = (page) =>
  page.locator('input[placeholder]:visible').evaluateAll((fields) =>
    fields
      .filter((field) => {
        const { font, paddingLeft, paddingRight } = getComputedStyle(field)
        const { width } = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font }).measureText(
          field.placeholder,
        )
        return width > field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight)
      })
      .map((field) => field.placeholder),
  )

export async function signIn(page, email, password = PASSWORD) {
  await page.getByLabel('E-mail address').fill(email)
  await page.getByLabel('Password').fill(password)
  await button(page, 'Sign in').click()
}

export async function acceptLink(page, url, name) {
  await page.goto(url)
  await page.getByLabel('Your name').fill(name)
  await page.getByLabel('Password').fill(PASSWORD)
  await button(page, 'Create my account').click()
  await page.waitForURL('**/desk')
}

/** Types at the end of the answer, as a person would. */
export async function appendToAnswer(page, text) {
  await page.getByRole('textbox', { name: 'Answer' }).click()
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.type(text)
}

/** Selects words within one run of text, as dragging over them would. */
export function selectWords(within, words) {
  return within.evaluate((element, wanted) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
    while (walker.nextNode() && !walker.currentNode.data.includes(wanted));
    const node = walker.currentNode
    const at = node.data.indexOf(wanted)
    getSelection().setBaseAndExtent(node, at, node, at + wanted.length)
    return new Promise((resolve) =>
      document.addEventListener('selectionchange', () => setTimeout(resolve), { once: true }),
    )
  }, words)
}

export async function submit(page, reason) {
  await page.getByLabel('Reason', { exact: true }).fill(reason)
  await button(page, 'Submit').click()
  await page.waitForURL(/submitted=/)
  return page.url().replace(/\?.*/, '')
}

export async function approve(page, url) {
  await page.goto(url)
  await button(page, 'Approve').click()
  await expect(button(page, 'Approve')).toBeHidden()
}

const SCRIPT_DELAY_MS = Number(process.env.E2E_SCRIPT_DELAY_MS ?? 0)

/** Runs in the browser. A page of the desk hydrates only once it has its messages, so this holds those back. */
function delayHydration(milliseconds) {
  const fetchNow = window.fetch
  window.fetch = async (...request) => {
    if (String(request[0]).startsWith('/assets/messages.'))
      await new Promise((resolve) => setTimeout(resolve, milliseconds))
    return fetchNow(...request)
  }
}

let clubs = 0

export const test = base.extend({
  /** The command of another build than the checkout's, for a test that makes one. */
  bin: [undefined, { scope: 'worker', option: true }],

  /** Files share a site unless they give it another name. One that fills the sample with its own things does. */
  siteName: ['shared', { scope: 'worker', option: true }],

  /** Further settings of the server. */
  settings: [{}, { scope: 'worker', option: true }],

  /** The built product on a new data folder, as after a first `npm start`. */
  site: [
    async ({ bin, settings }, use) => {
      const folder = scratchFolder()
      const cli = program({ LAWSPEAKER_DATA: folder, ...settings }, { bin })
      let server = await cli.serve()
      /** Kills the server, and starts it again on the same port once `meanwhile` is done. */
      const restart = async (meanwhile) => {
        await server.stop('SIGKILL')
        await meanwhile()
        server = await cli.serve('--port', new URL(server.url).port)
      }
      const post = async (path, body) => {
        const { token } = JSON.parse(readFileSync(join(folder, 'server.json'), 'utf8'))
        const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
        const response = await fetch(`${server.url}/api/v1${path}`, {
          method: 'POST',
          headers,
          body: JSON.stringify(body),
        })
        expect(response.status, await response.clone().text()).toBe(200)
        return response.json()
      }
      await use({ ...server, cli, post, restart })
      await server.stop()
      await removeFolder(folder)
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  /** Takes a server that is starting, and closes it after the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  started: async ({}, use) => {
    const servers = []
    await use(async (starting) => servers[servers.push(await starting) - 1])
    for (const server of servers) await server.close()
  },

  /** Opens a browser of its own. A script error in any of them fails the test. */
  visit: async ({ browser, site }, use) => {
    const [contexts, errors] = [[], []]
    await use(async (options = {}): Promise<Page> => {
      const context = await browser.newContext({ baseURL: site.url, ...options })
      contexts.push(context)
      if (SCRIPT_DELAY_MS) await context.addInitScript(delayHydration, SCRIPT_DELAY_MS)
      context.on('weberror', (error) => errors.push(`${error.page()?.url()}: ${error.error().message}`))
      context.on('console', (message) => {
        // The browser also logs each refusal and each lost connection that a test provokes.
        if (
          message.type() === 'error' &&
          !/^(Failed to load resource|WebSocket (connection|is already))/.test(message.text())
        )
          errors.push(`${message.page()?.url()}: ${message.text()}`)
      })
      context.on('dialog', (dialog) => dialog.accept())
      return context.newPage()
    })
    for (const context of contexts) await context.close()
    expect(errors).toEqual([])
  },

  /** A new ruleset with three adopted rulings, which people can join through real invitations. */
  club: async ({ site, visit }, use) => {
    const slug = `kiln${++clubs}`
    await site.cli.json(['import', '-', '--ruleset', slug, '--adopt'], FAQ)
    const emailOf = (name) => `${name.toLowerCase()}@${slug}.example`
    await use({
      slug,
      emailOf,
      id: (number) => `${slug.toUpperCase()}-${number}`,
      desk: `/desk/rulesets/${slug}`,
      dataset: async () => (await fetch(`${site.url}/api/v1/rulesets/${slug}/dataset`)).json(),
      async member(name, ...held) {
        const roles = held.filter((role) => role !== 'admin')
        const { url } = await site.post('/invitations', {
          email: emailOf(name),
          ruleset: slug,
          roles,
          admin: held.includes('admin'),
        })
        const page = await visit()
        await acceptLink(page, url, name)
        return page
      },
    })
  },
})

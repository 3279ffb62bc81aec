import { RULES } from '../../tests/support/card-game'
import { acceptLink, button } from './site'

export const PHONE = { width: 360, height: 740 }
const words = (text) => text.trim().split(/\s+/)

export const PUBLIC = words(`
  / /faq/sample /faq/sample/search?q=punt /faq/sample/sections /faq/sample/publications /faq/sample/publications/rulebook
  /faq/sample/terms/lantern /rulings/SALT-9 /rulings/SALT-25 /rulings/SALT-7 /rulings/SALT-26 /faq/sample/briefing
  /rulings/SALT-7/history?layout=side-by-side /rulings/SALT-7/revisions/1 /rulings/SALT-15?release=autumn-moot
  /rulings/SALT-25/beside/SALT-12 /errata/SALT-E1 /faq/sample/releases /faq/sample/releases/autumn-moot /faq/sample/ledger
  /faq/sample?all=1 /faq/sample/data /faq/sample/terms /faq/sample/errata /faq/sample/ask /faq/sample/note /faq/sample/events
  /faq/sample/compare?from=spring-open /faq/sample/ledger/3 /e/salt-1 /e/salt-1/poster /e/salt-1/changes /rulings/SALT-H1
  /embed/rulings/SALT-15 /embed/sample/terms/punt /sign-in /forgot-password`)

const RULESET = '/desk/rulesets/sample'
const DESK = [
  ...words('/desk /desk/account /desk/inbox /desk/jobs /desk/members /desk/new-ruleset'),
  ...words('/desk/upkeep /desk/upkeep/audit /desk/upkeep/check'),
  RULESET,
  ...words(`
    proposals/8 proposals/3 proposals/8/edit proposals/8/meeting rulings rulings/SALT-7 rulings/SALT-7/links review
    review?byErratum=1 review?dismissed=1 review/triage?kind=overlap review/triage review/due review/errata review/errata/SALT-E1 review/unanswered review/unanswered/phrasings review/health builder builder/bindings
    builder/bindings/lantern?q=run builder/drift builder/implementation import import/mentions export releases events
    destinations destinations/new?kind=git destinations/new?kind=webhook destinations/new?kind=discord mailbox
    events/1 register register/publications/rulebook register/terms/lantern register/symbols/new settings cases cases/new cases/1 evidence evidence/new
    evidence/redact library library/new library/compare translations translations/de/SALT-7 translations/de/SALT-E1`).map(
    (rest) => `${RULESET}/${rest}`,
  ),
]
/** Pages with an id that differs each time: where to find a link to one. */
const LINKED = [
  ['/desk/members', /\/members\/[\w-]+$/],
  [`${RULESET}/evidence`, /\/evidence\/[0-9a-f-]{20,}/],
  [null, /\/evidence\/[\w-]+\/edit$/],
  [`${RULESET}/library`, /\/library\/[0-9a-f-]{20,}/],
  [`${RULESET}/library`, /\/library\/rules\//],
  [`${RULESET}/destinations`, /\/destinations\/[0-9a-f-]{20,}$/],
]

/** What `furnishDesk` types. */
export const TYPED = [
  'Al',
  'Two punts on one plank',
  'Tide tables',
  'The tide turns twice.',
  'Harbour Rules',
  'main',
  RULES,
]

/** Joins the sample with every role, and adds what it lacks for each page of the desk to have something on it. */
export async function furnishDesk(site, page, name = 'Al') {
  const roles = ['archivist', 'council']
  const { url } = await site.post('/invitations', {
    email: `${name.toLowerCase()}@kiln.example`,
    ruleset: 'sample',
    roles,
    admin: true,
  })
  await acceptLink(page, url, name)
  await page.goto(`${RULESET}/cases/new`)
  await page.getByLabel('What was in dispute?').fill('Two punts on one plank')
  await button(page, 'Log it').click()
  await page.waitForURL(/cases\/\d/)
  await page.goto(`${RULESET}/library/new`)
  await page.getByLabel('Its name').fill('Tide tables')
  await page.getByLabel('Or paste the text').fill('The tide turns twice.')
  await button(page, 'Add it to the library').click()
  await page.waitForURL(/library\/(?!new)/)

  // It is paused, so nothing is sent to that address.
  const settings = { kind: 'git', address: `https://git.example/${name}` }
  await site.post('/rulesets/sample/destinations', { name: 'Tide tables', settings, isPaused: true })

  const printing = ['--as', 'rules', '--publication', 'Harbour Rules', '--printing', '1.0']
  await site.cli.json(['import', '-', '--ruleset', 'sample', ...printing], RULES)
}

/** Calls `check` with each page of the desk, which must go there. Gives the addresses that were seen. */
export async function throughDesk(page, check) {
  const seen = []
  for (const path of DESK) {
    await check(page, path)
    seen.push(path, page.url())
  }
  for (const [from, pattern] of LINKED) {
    if (from) await page.goto(from)
    const hrefs = await page.locator('main a').evaluateAll((links) => links.map(({ href }) => href))
    seen.push(hrefs.find((href) => pattern.test(href)))
    await check(page, seen.at(-1))
  }

  return seen
}

import type { View } from '@/lib/domain/ledger/view'
import type { Locator } from '@/lib/domain/locator'
import { underLanguage } from '@/lib/domain/messages/languages'
import { currentLanguage, DEFAULT_LANGUAGE } from '@/lib/domain/messages/locale'
import type { RegisterKind } from '@/lib/domain/register/items'

/** An address's query, with the first value of each name. */
export type Query = Partial<Record<string, string>>

type Params = Partial<Record<string, string | number | false | null>>

/** Adds parameters to a path's query. Empty ones and `page: 1` are left out. */
export function withQuery(path: string, params: Params): string {
  const given = Object.entries(params).filter(([name, value]) => value && !(name === 'page' && value === 1))
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()
  return query ? `${path}${path.includes('?') ? '&' : '?'}${query}` : path
}

function local(path: string): string {
  return underLanguage(currentLanguage(), path)
}

/** Asks the API for a file in the current language. */
function withLanguage(path: string): string {
  return withQuery(path, { language: currentLanguage() !== DEFAULT_LANGUAGE && currentLanguage() })
}

/** The address of a page's script, with the messages of the current language in it. */
export function scriptPath(name: 'page' | 'calculator'): string {
  return `/assets/${name}${currentLanguage() === DEFAULT_LANGUAGE ? '' : `.${currentLanguage()}`}.js`
}

type RulesetPath = (ruleset: string) => string
type ItemPath = (ruleset: string, id: string | number) => string

// Each of these gives the function that makes the path of a ruleset's page, or of one item below that page.
const faqPage =
  (page: string): RulesetPath =>
  (ruleset) =>
    local(`/faq/${ruleset}/${page}`)
const faqItem =
  (page: string): ItemPath =>
  (ruleset, id) =>
    local(`/faq/${ruleset}/${page}/${id}`)
const deskPage =
  (page: string): RulesetPath =>
  (ruleset) =>
    `/desk/rulesets/${ruleset}/${page}`
const deskItem =
  (page: string): ItemPath =>
  (ruleset, id) =>
    `/desk/rulesets/${ruleset}/${page}/${id}`

/** The public addresses, in the current language. */
export const paths = {
  home: (): string => local('/'),
  faq: (ruleset: string): string => local(`/faq/${ruleset}`),
  search: faqPage('search'),
  ask: faqPage('ask'),
  /** Where a question that has waited for a signal is posted, and a reader's word on a search. */
  questions: faqPage('questions'),
  feedback: faqPage('feedback'),
  data: faqPage('data'),
  sections: faqPage('sections'),
  section: faqItem('sections'),
  publications: faqPage('publications'),
  publication: faqItem('publications'),
  rule: (ruleset: string, publication: string, number: string): string =>
    local(`/faq/${ruleset}/publications/${publication}/rules/${number}`),
  /** What the printing with this place in the publication's order changed. The first is 1. */
  printing: (ruleset: string, publication: string, nth: number): string =>
    local(`/faq/${ruleset}/publications/${publication}/printings/${nth}`),
  terms: faqPage('terms'),
  briefing: faqPage('briefing'),
  note: faqPage('note'),
  events: faqPage('events'),
  /** `code` is the ruleset's prefix and the pack's number. */
  event: (code: string, part?: 'poster' | 'changes'): string => local(`/e/${code}${part ? `/${part}` : ''}`),
  copy: (ruleset: string): string => `/api/v1/rulesets/${ruleset}/copy`,
  embeddedRuling: (id: string): string => local(`/embed/rulings/${id}`),
  embeddedTerm: (ruleset: string, id: string): string => local(`/embed/${ruleset}/terms/${id}`),
  term: faqItem('terms'),
  dataset: (ruleset: string): string => `/api/v1/rulesets/${ruleset}/dataset`,
  export: (ruleset: string): string => withLanguage(`/api/v1/rulesets/${ruleset}/export`),
  ruling: (id: string): string => local(`/rulings/${id}`),
  history: (id: string): string => local(`/rulings/${id}/history`),
  revision: (id: string, number: number): string => local(`/rulings/${id}/revisions/${number}`),
  beside: (id: string, other: string): string => local(`/rulings/${id}/beside/${other}`),
  errata: faqPage('errata'),
  erratum: (id: string): string => local(`/errata/${id}`),
  releases: faqPage('releases'),
  release: faqItem('releases'),
  compare: faqPage('compare'),
  ledger: (ruleset: string, sequence?: number): string =>
    local(`/faq/${ruleset}/ledger${sequence ? `/${sequence}` : ''}`),
  feed: (ruleset: string): string => withLanguage(`/api/v1/rulesets/${ruleset}/feed`),
}

/** Gives `paths` with the view's release, date or event in each query, so that a reader stays at that time. */
export function pathsIn({ past }: Pick<View, 'past'>): typeof paths {
  if (!past) return paths
  const dated = Object.entries(paths).map(([name, path]) => [
    name,
    (...names: unknown[]): string => withQuery(Reflect.apply(path, null, names), past.query),
  ])
  return Object.fromEntries(dated)
}

/** The address of pages or rules of a publication. One rule has a page of its own. */
export function placePath(
  view: Pick<View, 'past' | 'slug'>,
  publication: string,
  { pages, rules = [] }: Locator,
): string {
  const [rule, ...others] = rules
  if (rule && others.length + pages.length === 0) return pathsIn(view).rule(view.slug, publication, rule)
  return withQuery(pathsIn(view).publication(view.slug, publication), {
    pages: pages.join(','),
    rules: rules.join(','),
  })
}

export const deskPaths = {
  ruleset: (ruleset: string): string => `/desk/rulesets/${ruleset}`,
  proposal: deskItem('proposals'),
  editor: (ruleset: string, number: number): string => `/desk/rulesets/${ruleset}/proposals/${number}/edit`,
  rulings: deskPage('rulings'),
  ruling: deskItem('rulings'),
  links: (ruleset: string, id: string): string => `/desk/rulesets/${ruleset}/rulings/${id}/links`,
  translations: deskPage('translations'),
  /** `id` is a ruling's or an erratum's. */
  translation: (ruleset: string, language: string, id: string): string =>
    `/desk/rulesets/${ruleset}/translations/${language}/${id}`,
  flags: deskPage('review'),
  due: deskPage('review/due'),
  triage: deskPage('review/triage'),
  errata: deskPage('review/errata'),
  erratum: deskItem('review/errata'),
  health: deskPage('review/health'),
  unanswered: deskPage('review/unanswered'),
  phrasings: deskPage('review/unanswered/phrasings'),
  notes: deskPage('notes'),
  events: deskPage('events'),
  releases: deskPage('releases'),
  destinations: deskPage('destinations'),
  destination: deskItem('destinations'),
  mailbox: deskPage('mailbox'),
  cases: deskPage('cases'),
  case: deskItem('cases'),
  evidence: deskPage('evidence'),
  /** The thread that an item stands in, and the item within it. */
  thread: deskItem('evidence'),
  item: (ruleset: string, id: string): string => `/desk/rulesets/${ruleset}/evidence/${id}#e-${id}`,
  pinned: (ruleset: string, id: string, pin: string): string => `/desk/rulesets/${ruleset}/evidence/${id}?pin=${pin}`,
  file: (ruleset: string, id: string, form: 'picture' | 'original'): string =>
    `/desk/rulesets/${ruleset}/evidence/${id}/${form}`,
  library: deskPage('library'),
  /** `at` is a page's number or its id. */
  printing: (ruleset: string, id: string, at?: string): string =>
    withQuery(`/desk/rulesets/${ruleset}/library/${id}`, { at }),
  /** A publication's numbered rules. */
  rules: deskItem('library/rules'),
  catalogues: deskPage('builder'),
  bindings: deskPage('builder/bindings'),
  binding: deskItem('builder/bindings'),
  drift: deskPage('builder/drift'),
  implementation: deskPage('builder/implementation'),
  import: deskPage('import'),
  mentions: deskPage('import/mentions'),
  export: deskPage('export'),
  register: (ruleset: string, kind: RegisterKind): string => `/desk/rulesets/${ruleset}/register/${kind}`,
  registerItem: (ruleset: string, kind: RegisterKind, id: string): string =>
    `${deskPaths.register(ruleset, kind)}/${id}`,
  settings: deskPage('settings'),
}

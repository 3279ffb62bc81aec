import type { View } from '@/lib/domain/ledger/view'
import type { RegisterKind } from '@/lib/domain/register/items'

/** An address's query, with the first value of each name. */
export type Query = Partial<Record<string, string>>

type Params = Partial<Record<string, string | number | false | null>>

/** Leaves out what is empty, and page 1. */
export function withQuery(path: string, params: Params): string {
  const given = Object.entries(params).filter(([name, value]) => value && !(name === 'page' && value === 1))
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()
  return query ? `${path}${path.includes('?') ? '&' : '?'}${query}` : path
}

export const paths = {
  faq: (ruleset: string): string => `/faq/${ruleset}`,
  search: (ruleset: string): string => `/faq/${ruleset}/search`,
  ask: (ruleset: string): string => `/faq/${ruleset}/ask`,
  sections: (ruleset: string): string => `/faq/${ruleset}/sections`,
  section: (ruleset: string, id: string): string => `/faq/${ruleset}/sections/${id}`,
  publications: (ruleset: string): string => `/faq/${ruleset}/publications`,
  publication: (ruleset: string, id: string): string => `/faq/${ruleset}/publications/${id}`,
  terms: (ruleset: string): string => `/faq/${ruleset}/terms`,
  briefing: (ruleset: string): string => `/faq/${ruleset}/briefing`,
  note: (ruleset: string): string => `/faq/${ruleset}/note`,
  events: (ruleset: string): string => `/faq/${ruleset}/events`,
  /** `code` is the ruleset's prefix and the pack's number. */
  event: (code: string, part?: 'poster' | 'changes'): string => `/e/${code}${part ? `/${part}` : ''}`,
  copy: (ruleset: string): string => `/api/v1/rulesets/${ruleset}/copy`,
  embeddedRuling: (id: string): string => `/embed/rulings/${id}`,
  embeddedTerm: (ruleset: string, id: string): string => `/embed/${ruleset}/terms/${id}`,
  term: (ruleset: string, id: string): string => `/faq/${ruleset}/terms/${id}`,
  dataset: (ruleset: string): string => `/api/v1/rulesets/${ruleset}/dataset`,
  export: (ruleset: string): string => `/api/v1/rulesets/${ruleset}/export`,
  ruling: (id: string): string => `/rulings/${id}`,
  history: (id: string): string => `/rulings/${id}/history`,
  revision: (id: string, number: number): string => `/rulings/${id}/revisions/${number}`,
  beside: (id: string, other: string): string => `/rulings/${id}/beside/${other}`,
  errata: (ruleset: string): string => `/faq/${ruleset}/errata`,
  erratum: (id: string): string => `/errata/${id}`,
  releases: (ruleset: string): string => `/faq/${ruleset}/releases`,
  release: (ruleset: string, id: string): string => `/faq/${ruleset}/releases/${id}`,
  compare: (ruleset: string): string => `/faq/${ruleset}/compare`,
  ledger: (ruleset: string, sequence?: number): string => `/faq/${ruleset}/ledger${sequence ? `/${sequence}` : ''}`,
  feed: (ruleset: string): string => `/api/v1/rulesets/${ruleset}/feed`,
}

/** The same paths, for a reader who is to stay at the time of this view. */
export function pathsIn({ past }: Pick<View, 'past'>): typeof paths {
  if (!past) return paths
  const dated = Object.entries(paths).map(([name, path]) => [
    name,
    (...names: unknown[]): string => withQuery(Reflect.apply(path, null, names), past.query),
  ])
  return Object.fromEntries(dated)
}

export const deskPaths = {
  ruleset: (ruleset: string): string => `/desk/rulesets/${ruleset}`,
  proposal: (ruleset: string, number: number): string => `/desk/rulesets/${ruleset}/proposals/${number}`,
  editor: (ruleset: string, number: number): string => `/desk/rulesets/${ruleset}/proposals/${number}/edit`,
  rulings: (ruleset: string): string => `/desk/rulesets/${ruleset}/rulings`,
  ruling: (ruleset: string, id: string): string => `/desk/rulesets/${ruleset}/rulings/${id}`,
  links: (ruleset: string, id: string): string => `/desk/rulesets/${ruleset}/rulings/${id}/links`,
  flags: (ruleset: string): string => `/desk/rulesets/${ruleset}/review`,
  due: (ruleset: string): string => `/desk/rulesets/${ruleset}/review/due`,
  triage: (ruleset: string): string => `/desk/rulesets/${ruleset}/review/triage`,
  errata: (ruleset: string): string => `/desk/rulesets/${ruleset}/review/errata`,
  erratum: (ruleset: string, id: string): string => `/desk/rulesets/${ruleset}/review/errata/${id}`,
  health: (ruleset: string): string => `/desk/rulesets/${ruleset}/review/health`,
  unanswered: (ruleset: string): string => `/desk/rulesets/${ruleset}/review/unanswered`,
  notes: (ruleset: string): string => `/desk/rulesets/${ruleset}/notes`,
  events: (ruleset: string): string => `/desk/rulesets/${ruleset}/events`,
  releases: (ruleset: string): string => `/desk/rulesets/${ruleset}/releases`,
  cases: (ruleset: string): string => `/desk/rulesets/${ruleset}/cases`,
  case: (ruleset: string, number: number): string => `/desk/rulesets/${ruleset}/cases/${number}`,
  evidence: (ruleset: string): string => `/desk/rulesets/${ruleset}/evidence`,
  /** The thread that an item stands in, and the item within it. */
  thread: (ruleset: string, id: string): string => `/desk/rulesets/${ruleset}/evidence/${id}`,
  item: (ruleset: string, id: string): string => `/desk/rulesets/${ruleset}/evidence/${id}#e-${id}`,
  pinned: (ruleset: string, id: string, pin: string): string => `/desk/rulesets/${ruleset}/evidence/${id}?pin=${pin}`,
  file: (ruleset: string, id: string, form: 'picture' | 'original'): string =>
    `/desk/rulesets/${ruleset}/evidence/${id}/${form}`,
  library: (ruleset: string): string => `/desk/rulesets/${ruleset}/library`,
  /** `at` is a page's number or its id. */
  printing: (ruleset: string, id: string, at?: string): string =>
    withQuery(`/desk/rulesets/${ruleset}/library/${id}`, { at }),
  catalogues: (ruleset: string): string => `/desk/rulesets/${ruleset}/builder`,
  bindings: (ruleset: string): string => `/desk/rulesets/${ruleset}/builder/bindings`,
  binding: (ruleset: string, term: string): string => `/desk/rulesets/${ruleset}/builder/bindings/${term}`,
  drift: (ruleset: string): string => `/desk/rulesets/${ruleset}/builder/drift`,
  implementation: (ruleset: string): string => `/desk/rulesets/${ruleset}/builder/implementation`,
  import: (ruleset: string): string => `/desk/rulesets/${ruleset}/import`,
  mentions: (ruleset: string): string => `/desk/rulesets/${ruleset}/import/mentions`,
  export: (ruleset: string): string => `/desk/rulesets/${ruleset}/export`,
  register: (ruleset: string, kind: RegisterKind): string => `/desk/rulesets/${ruleset}/register/${kind}`,
  settings: (ruleset: string): string => `/desk/rulesets/${ruleset}/settings`,
}

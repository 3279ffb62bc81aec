import { resolveCitation } from '../citations/resolve'
import { type Erratum, perView, type Ruling, type View } from '../ledger/view'
import type { Locator } from '../locator'
import { isPinpointed, locatorOf, sharedPart } from '../locator'
import { memoise } from '../memoise'
import { takePages } from '../pages'
import { type Page, pageOf } from '../paging'
import { isOfAuthority, rulingsByPlace } from '../precedent/listings'
import { endOfSuccession, errataOn } from '../precedent/relations'
import { numberingsOf, traceRules } from '../precedent/rule-traces'
import { foldSame } from '../precedent/sameness'
import { overruledBy } from '../precedent/web'
import type { Authority, Section, Term } from '../register/items'
import { liveItems } from '../register/lookup'
import { sectionPath } from '../register/sections'
import { toPlainText } from '../richtext/plain-text'
import { headline } from '../rulings/content'
import { termSoughtAs, termsMatching } from '../terms/find-term'
import { termsOf } from '../terms/recognise'
import { hasContent } from '../terms/term-errata'
import { isRuling, pointsIn, type Searchable } from './analyse'
import type { Found, SearchIndex } from './search-index'
import { type MarkedText, markWords, snippet } from './snippet'

/** Anyone may search, so this bounds the work. It leaves room for a dispute in whole sentences. */
export const MAX_QUERY_LENGTH = 500
export const STATUS_FILTERS = ['current', 'all', 'superseded', 'obsolete', 'under-review'] as const
export type StatusFilter = (typeof STATUS_FILTERS)[number]

/** Errata have no authority, section or term, so a filter for one leaves them out. */
export interface Query {
  text: string
  authority?: Authority
  /** Those below it count too. */
  section?: Section
  term?: Term
  status?: StatusFilter
  /** The same as the status `all`. */
  includeRetired?: boolean
  /** Of rulings that are linked as the same, give only the one that prevails. Of two in conflict, give that one first. */
  foldsSame?: boolean
  page?: unknown
  size: number
}

/** Where a query that is an id or a citation leads. */
type Jump = { kind: 'ruling' | 'erratum'; id: string } | ({ kind: 'publication'; id: string } & Locator)

interface Hit<Kind extends Searchable> {
  subject: Kind
  headline: MarkedText[]
  snippet: MarkedText[]
}

/** Each list marks its words when it is first read. */
export interface Results {
  jump: Jump | null
  /** The term that the query is a name of, in any language, if its page has anything on it. */
  term: Term | null
  /** That one, and a few more terms whose names have the query's words. */
  readonly terms: Term[]
  /** Every ruling that matches, best first. */
  readonly rulings: Ruling[]
  readonly hits: Page<Hit<Ruling> & { ruling: Ruling }>
  readonly errata: Page<Hit<Erratum>>
  /** Both, in one order. */
  readonly all: Page<Hit<Searchable>>
  /** The best match of all, if it was left out for being retired. Its successor, if it has one, then comes first. */
  retired: Ruling | null
  /** `retired`, if that is superseded. */
  superseded: Ruling | null
  /** Nothing matches, or the best match leaves most of the query's meaning out. */
  isUnanswered: boolean
  /** The id that the query is, if the view has no such ruling or erratum. */
  missingId: string | null
}

/** A query counts as answered if the best match accounts for this share of it. Chosen by hand. */
const MIN_COVERAGE = 0.35
/** As many terms as fit above the rulings on a phone, and the fewest letters that lead to them. */
const MAX_TERMS = 4
const MIN_LETTERS_FOR_TERMS = 3

export function search(view: View, index: SearchIndex, query: Query): Results {
  const text = query.text.slice(0, MAX_QUERY_LENGTH).trimStart()
  const { status = query.includeRetired ? 'all' : 'current' } = query
  const jump = jumpFor(view, text.trim())
  const within = filterFor(view, query)
  const isBrowsing = text === '' && (within !== undefined || status !== 'current')
  // A small number alone may be a number in a ruling.
  const missingId = jump || /^\d\d?$/.test(text.trim()) ? null : idIn(view, text.trim())
  let listed = jump ? subjectsAt(view, jump) : onPagesOfAnyBook(view, text)
  if (isBrowsing) listed = [...view.rulings.values()]
  const found: Found = listed
    ? { subjects: listed.filter(within ?? Boolean), keys: new Set(), marksIn: () => [], coverage: 1 }
    : index.find(view, text, within)
  const { subjects, keys, coverage } = found
  const isMissing = missingId !== null && (subjects.length === 0 || /^(#|\p{L}+\d*[ -])/u.test(text))
  if (isMissing) subjects.length = 0

  const unwanted = jump?.kind === 'ruling' ? null : withOtherStatus(view)(status)
  let matches = unwanted?.size ? subjects.filter((subject) => !unwanted.has(subject)) : subjects
  const best = subjects.find(isRuling)
  const retired = text && status === 'current' && best && !matches.includes(best) ? best : null
  const successor = retired && endOfSuccession(view, retired)
  if (successor && hasStatus(successor, status) && (within?.(successor) ?? true))
    matches = [successor, ...matches.filter((subject) => subject !== successor)]

  if (query.foldsSame && jump?.kind !== 'ruling')
    matches = prevailingFirst(
      view,
      foldSame(view, matches, (ruling) => hasStatus(ruling, status) && (within?.(ruling) ?? true)),
    )

  const isUnread = keys.size + subjects.length === 0
  const isUnanswered = isUnread ? /\p{L}{4}/u.test(text) : (matches.length === 0 && !retired) || coverage < MIN_COVERAGE
  const hitsOf = <Kind extends Searchable>(all: Kind[]): Page<Hit<Kind>> => {
    const page = pageOf(all, query.page, query.size)
    return { ...page, items: page.items.map((subject) => toHit(view, subject, found)) }
  }
  const called = termSoughtAs(view.register, text)
  const term = called && hasContent(view, called) ? called : null
  return {
    jump,
    term,
    get terms() {
      const matching = text.trim().length < MIN_LETTERS_FOR_TERMS ? [] : termsMatching(view.register, text)
      return [...new Set([...(term ? [term] : []), ...matching.filter((other) => other.text)])].slice(0, MAX_TERMS)
    },
    retired,
    superseded: retired?.content.status.state === 'superseded' ? retired : null,
    missingId: isMissing ? missingId : null,
    isUnanswered: isUnanswered && !isMissing && !term?.text,
    get rulings() {
      return matches.filter(isRuling)
    },
    get hits() {
      const page = hitsOf(matches.filter(isRuling))
      return { ...page, items: page.items.map((hit) => Object.assign(hit, { ruling: hit.subject })) }
    },
    get errata() {
      return hitsOf(matches.filter((subject): subject is Erratum => !isRuling(subject)))
    },
    get all() {
      return hitsOf(matches)
    },
  }
}

/** About as many results as a reader looks at. */
const READ_RESULTS = 20

/** Where two matches are linked as conflicting, moves the one that prevails in front of the other. */
function prevailingFirst(view: View, matches: Searchable[]): Searchable[] {
  const first = matches.slice(0, READ_RESULTS).flatMap((subject) => {
    const rival = isRuling(subject) && overruledBy(view, subject)
    return rival && matches.includes(rival) ? [rival, subject] : subject
  })
  return first.length > Math.min(READ_RESULTS, matches.length) ? [...new Set([...first, ...matches])] : matches
}

function filterFor(view: View, { authority, section, term }: Query): ((subject: Searchable) => boolean) | undefined {
  if (!authority && !section && !term) return undefined
  return (subject) =>
    isRuling(subject) &&
    isOfAuthority(view, subject, authority) &&
    (!section || subject.content.sections.some((id) => sectionPath(view.register, id).includes(section))) &&
    (!term || termsOf(view.register, subject.content, subject.id).includes(term))
}

/** Kept for the view, since a query can match thousands. */
const withOtherStatus = perView((view) =>
  memoise((status: StatusFilter) => {
    const all: Searchable[] = [...view.rulings.values(), ...view.errata.values()]
    return new Set(all.filter((subject) => !hasStatus(subject, status)))
  }),
)

function hasStatus(subject: Searchable, status: StatusFilter): boolean {
  if (status === 'all') return true
  if (!isRuling(subject)) return status === 'current'
  return status === 'under-review' ? subject.underReview.length > 0 : subject.content.status.state === status
}

/** Reads "WHFB6-42", "#42", "ruling 42", "no. 42", "E3" or "42" as an id. */
function idIn(view: View, text: string): string | null {
  const lead = String.raw`${view.prefix}[\s-]?|#|(?:ruling|no\.?|nr\.?) ?`
  const number = new RegExp(String.raw`^(?:${lead})?([EH]?\d+)$`, 'i').exec(text)?.[1]
  return number ? `${view.prefix}-${number.toUpperCase()}` : null
}

function jumpFor(view: View, text: string): Jump | null {
  const id = idIn(view, text) ?? ''
  if (view.rulings.has(id)) return { kind: 'ruling', id }
  if (view.errata.has(id)) return { kind: 'erratum', id }

  if (!/\d/.test(text)) return null
  const cited = resolveCitation(view.register, text)
  const { publication, pages } = cited
  const place = locatorOf({ pages, rules: traceRules(numberingsOf(view, publication), cited).rules })
  return publication && isPinpointed(place) ? { kind: 'publication', id: publication.id, ...place } : null
}

/** For "page 112" with no book: what is on that page of each, in the register's order. */
function onPagesOfAnyBook(view: View, text: string): Searchable[] | null {
  const { pages, rest } = takePages(text)
  if (pages.length === 0 || rest.trim() !== '') return null
  const books = liveItems(view.register.publications)
  return [...new Set(books.flatMap(({ id }) => subjectsAt(view, { kind: 'publication', id, pages })))]
}

function subjectsAt(view: View, jump: Jump): Searchable[] {
  if (jump.kind !== 'publication') return [view.rulings.get(jump.id) ?? view.errata.get(jump.id) ?? []].flat()
  const errata = errataOn(view, [{ ...jump, publication: view.register.publications.get(jump.id) ?? null }])
  const rulings = rulingsByPlace(view, jump.id).flatMap(({ place, ruling }) =>
    isPinpointed(sharedPart(place, jump)) ? ruling : [],
  )
  return [...errata, ...new Set(rulings)]
}

function toHit<Kind extends Searchable>(view: View, subject: Kind, { keys, marksIn }: Found): Hit<Kind> {
  const title = isRuling(subject) ? headline(subject.content) : subject.title
  const text = isRuling(subject) ? toPlainText(subject.content.answer) : subject.text
  const marks = marksIn(subject).filter(({ end }) => end <= text.length)
  return {
    subject,
    snippet: snippet(text, marks),
    get headline() {
      const points = pointsIn(view, title).filter(({ key }) => keys.has(key))
      return markWords(title, points)
    },
  }
}

import { renditionOf } from '../ledger/translations'
import { type Erratum, perView, type Ruling, type View } from '../ledger/view'
import { memoise } from '../memoise'
import { type Page, pageOf } from '../paging'
import { isOfAuthority } from '../precedent/listings'
import { endOfSuccession } from '../precedent/relations'
import { foldSame } from '../precedent/sameness'
import { overruledBy } from '../precedent/web'
import type { Authority, Section, Term } from '../register/items'
import { sectionPath } from '../register/sections'
import { toPlainText } from '../richtext/plain-text'
import { headline } from '../rulings/content'
import { termSoughtAs, termsMatching, termsMistyped } from '../terms/find-term'
import { termsOf } from '../terms/recognise'
import { hasContent } from '../terms/term-errata'
import { isRuling, pointsIn, type Searchable } from './analyse'
import type { Confidence } from './confidence'
import { confidenceIn } from './confidence'
import type { Jump } from './jump'
import { idIn, placesNamed, subjectsAt } from './jump'
import type { Phrased } from './phrasings'
import { phrasedAs } from './phrasings'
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
  /** Hits quote the translation into it, where that is up to date. Every language is searched either way. */
  language?: string
  page?: unknown
  size: number
}

interface Hit<Kind extends Searchable> {
  subject: Kind
  headline: MarkedText[]
  snippet: MarkedText[]
  /** That of the two texts. */
  language: string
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
  /** A ruling's id is `answered`. What else asks no question, such as a page of a book, is `unsure`. */
  confidence: Confidence
  /** The ruling that answers it, where the confidence says that one does. It then comes first. */
  answer: Ruling | null
  /** The query's words for terms that the answer has nowhere. It may be a general rule that covers them, or be about something else. */
  readonly unmentioned: string[]
  /** Its words were searched for. It is not empty, an id, a citation or the name of a term that has a text. */
  isQuestion: boolean
  /** The id that the query is, if the view has no such ruling or erratum. */
  missingId: string | null
}

/** As many terms as fit above the rulings on a phone, and the fewest letters that lead to them. */
const MAX_TERMS = 4
const MIN_LETTERS_FOR_TERMS = 3

export function search(view: View, index: SearchIndex, query: Query): Results {
  const text = query.text.slice(0, MAX_QUERY_LENGTH).trimStart()
  const { status = query.includeRetired ? 'all' : 'current' } = query
  const within = filterFor(view, query)
  const { jump, found, phrased, missingId, isWords } = lookUp(view, index, text, within, status)

  const unwanted = jump?.kind === 'ruling' ? null : withOtherStatus(view)(status)
  const fits = (ruling: Ruling): boolean => hasStatus(ruling, status) && (within?.(ruling) ?? true)
  let matches = unwanted?.size ? found.subjects.filter((subject) => !unwanted.has(subject)) : found.subjects
  const best = found.subjects.find(isRuling)
  const retired = text && status === 'current' && best && unwanted?.has(best) ? best : null
  const successor = retired && endOfSuccession(view, retired)
  if (successor && hasStatus(successor, status) && (within?.(successor) ?? true)) matches = ledBy(successor, matches)
  if (query.foldsSame && jump?.kind !== 'ruling') matches = prevailingFirst(view, foldSame(view, matches, fits))

  const called = termSoughtAs(view.register, text)
  const term = called && hasContent(view, called) ? called : null
  const isQuestion = isWords && !term?.text
  const first = matches.find(isRuling)
  const candidates = found.candidates.filter(({ subject }) => !unwanted?.has(subject))
  let confidence: Confidence = jump?.kind === 'ruling' && first ? 'answered' : 'unsure'
  if (isQuestion && !retired) confidence = confidenceIn(view, { first, candidates, phrased })
  // What the council retired may well be what was asked for, so no other ruling is taken for the answer.
  if (isQuestion && retired && confidenceIn(view, { first: retired, candidates: found.candidates, phrased }) === 'none')
    confidence = 'none'
  const answer = confidence === 'answered' ? (first ?? null) : null
  if (answer) matches = ledBy(answer, matches)

  // Finding the errata among thousands of matches is slow, so it is done once, and not at all where there are none.
  const errata = view.errata.size > 0 ? matches.filter((subject): subject is Erratum => !isRuling(subject)) : []
  const rulings = errata.length > 0 ? matches.filter(isRuling) : (matches as Ruling[])
  const hitsOf = <Kind extends Searchable>(all: Kind[]): Page<Hit<Kind>> => {
    const page = pageOf(all, query.page, query.size)
    return { ...page, items: page.items.map((subject) => toHit(view, subject, found, query.language)) }
  }
  return {
    jump,
    term,
    get terms() {
      const matching = text.trim().length < MIN_LETTERS_FOR_TERMS ? [] : termsMatching(view.register, text)
      const offered = term || matching.length > 0 ? matching : termsMistyped(view.register, text)
      return [...new Set([...(term ? [term] : []), ...offered.filter((other) => other.text)])].slice(0, MAX_TERMS)
    },
    retired,
    superseded: retired?.content.status.state === 'superseded' ? retired : null,
    missingId,
    confidence,
    answer,
    get unmentioned() {
      return answer && !phrased ? found.termsLackingIn(answer) : []
    },
    isQuestion,
    rulings,
    get hits() {
      const page = hitsOf(rulings)
      return { ...page, items: page.items.map((hit) => Object.assign(hit, { ruling: hit.subject })) }
    },
    get errata() {
      return hitsOf(errata)
    },
    get all() {
      return hitsOf(matches)
    },
  }
}

interface LookedUp {
  jump: Jump | null
  found: Found
  phrased?: Phrased
  missingId: string | null
  /** The text was read as words, and has some that ask for something. */
  isWords: boolean
}

type Filter = ((subject: Searchable) => boolean) | undefined

/** Finds what a text leads to, of any status: as an id, a citation or words. With no text, a filter lists all that it lets pass. */
function lookUp(view: View, index: SearchIndex, text: string, within: Filter, status: StatusFilter): LookedUp {
  const list = (subjects: Searchable[]): LookedUp => ({
    jump: null,
    found: {
      subjects: subjects.filter(within ?? Boolean),
      keys: new Set(),
      marksIn: () => [],
      candidates: [],
      termsLackingIn: () => [],
    },
    missingId: null,
    isWords: false,
  })
  if (text === '' && (within || status !== 'current')) return list([...view.rulings.values()])
  const places = placesNamed(view, text.trim())
  if (places.length > 0) {
    const subjects = new Set(places.flatMap((place) => subjectsAt(view, place)))
    return { ...list([...subjects]), jump: places.length === 1 ? (places[0] as Jump) : null }
  }

  const found = index.find(view, text, within)
  // A small number alone may be a number in a ruling.
  const missingId = /^\d\d?$/.test(text.trim()) ? null : idIn(view, text.trim())
  if (missingId && (found.subjects.length === 0 || /^(#|\p{L}+\d*[ -])/u.test(text))) return { ...list([]), missingId }
  const isWords = found.keys.size + found.subjects.length > 0 || /\p{L}{4}/u.test(text)
  const phrased = phrasedAs(view, text)
  if (!phrased || within?.(phrased.ruling) === false) return { jump: null, found, missingId: null, isWords }
  const subjects = ledBy(phrased.ruling, found.subjects)
  return { jump: null, found: { ...found, subjects }, phrased, missingId: null, isWords: true }
}

function ledBy(first: Searchable, subjects: Searchable[]): Searchable[] {
  return subjects[0] === first ? subjects : [first, ...subjects.filter((subject) => subject !== first)]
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

function filterFor(view: View, { authority, section, term }: Query): Filter {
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

function toHit<Kind extends Searchable>(
  view: View,
  subject: Kind,
  { keys, marksIn }: Found,
  wanted?: string,
): Hit<Kind> {
  const { words, language, state } = renditionOf(view, subject, wanted)
  const title = headline(words)
  const text = isRuling(subject) || state === 'translated' ? toPlainText(words.answer) : subject.text
  // The index knows where its words are only in the original.
  const marks =
    state === 'translated'
      ? pointsIn(view, text).filter(({ key }) => keys.has(key))
      : marksIn(subject).filter(({ end }) => end <= text.length)
  return {
    subject,
    language,
    snippet: snippet(text, marks),
    get headline() {
      const points = pointsIn(view, title).filter(({ key }) => keys.has(key))
      return markWords(title, points)
    },
  }
}

import { DEFAULT_POLICY } from '../council/policy'
import type { Excerpts } from '../evidence/excerpt'
import type { Story } from '../precedent/story'
import { Refusal } from '../refusal'
import { EMPTY_REGISTER, type Register } from '../register/items'
import { applyEdit } from '../register/lookup'
import type { Content } from '../rulings/content'
import type { ErratumContent } from '../rulings/erratum'
import type { Entry, NewRevision } from './entry'
import type { Settings } from './settings'

export interface Ruling {
  id: string
  revision: number
  content: Content
  /** When the ledger recorded the first revision, and the latest. */
  firstRecordedAt: string
  recordedAt: string
  /** Whether it came from an existing archive, without a vote. */
  adopted: boolean
  /** The day of the council's latest full decision on it. */
  lastReviewed: string | null
  /** The sequence of each ledger entry that revised or reaffirmed it. */
  entries: number[]
  /** Its place in each of its sections: rulings stand in the order in which they were filed there. */
  places: Record<string, number>
}

export interface Erratum extends ErratumContent {
  id: string
}

export interface Identity {
  slug: string
  prefix: string
  isSample: boolean
}

/** Everything public about a ruleset at one sequence. Never mutated, so what is derived from it can be cached by it. */
export interface View extends Identity {
  sequence: number
  head: string
  settings: Settings
  adoptionOpen: boolean
  register: Register
  /** In order of id. */
  rulings: ReadonlyMap<string, Ruling>
  errata: ReadonlyMap<string, Erratum>
  /** Counts the times that a ruling was filed in a section. */
  filings: number
  /** What readers see of each passage that a published revision pins. */
  excerpts: Excerpts
  /** By the case's number. */
  stories: ReadonlyMap<number, Story>
}

export function emptyView({ slug, prefix, isSample }: Identity): View {
  return {
    slug,
    prefix,
    isSample,
    sequence: 0,
    head: '',
    settings: { title: slug, description: '', authority: '', policy: DEFAULT_POLICY },
    adoptionOpen: true,
    register: EMPTY_REGISTER,
    rulings: new Map(),
    errata: new Map(),
    filings: 0,
    excerpts: new Map(),
    stories: new Map(),
  }
}

/** The view after the entries that follow it. Rulings that they leave alone keep their identity. `excerpts` are those that they name. */
export function applyEntries(view: View, entries: Entry[], excerpts: Excerpts = new Map()): View {
  const [rulings, errata] = [new Map(view.rulings), new Map(view.errata)]
  const stories = new Map(view.stories)
  const next: View = { ...view, rulings, errata, stories, excerpts: new Map([...view.excerpts, ...excerpts]) }

  for (const entry of entries) {
    const { settings, register, adoptionOpen, reaffirmed = [], filings = [] } = entry.statement
    next.sequence = entry.sequence
    next.head = entry.hash
    next.settings = settings ?? next.settings
    next.adoptionOpen = adoptionOpen ?? next.adoptionOpen
    if (register) next.register = applyEdit(next.register, register)

    for (const story of entry.statement.stories ?? []) stories.set(story.case, story)
    for (const { id, content } of entry.errata) errata.set(id, { id, ...content })
    const ordered = new Map(filings.map((filing) => [filing.join(' '), ++next.filings]))
    for (const revision of entry.revisions) {
      rulings.set(
        revision.ruling,
        revise(
          rulings.get(revision.ruling),
          revision,
          entry,
          (section) => ordered.get(`${revision.ruling} ${section}`) ?? ++next.filings,
        ),
      )
    }
    for (const id of reaffirmed) {
      const ruling = rulingIn(next, id)
      const sequences = [...new Set([...ruling.entries, entry.sequence])]
      rulings.set(id, { ...ruling, lastReviewed: entry.recordedAt.slice(0, 10), entries: sequences })
    }
  }
  return next
}

function revise(
  before: Ruling | undefined,
  revision: NewRevision,
  entry: Entry,
  nextPlace: (section: string) => number,
): Ruling {
  const { recordedAt, statement } = entry
  const isReview = statement.decision !== undefined && !statement.decision.editorial
  const places = new Map(Object.entries(before?.places ?? {}))
  return {
    id: revision.ruling,
    revision: revision.number,
    content: revision.content,
    firstRecordedAt: before?.firstRecordedAt ?? recordedAt,
    recordedAt,
    adopted: before?.adopted ?? statement.kind === 'adoption',
    lastReviewed: isReview ? recordedAt.slice(0, 10) : (before?.lastReviewed ?? null),
    entries: [...(before?.entries ?? []), entry.sequence],
    places: Object.fromEntries(revision.content.sections.map((id) => [id, places.get(id) ?? nextPlace(id)])),
  }
}

export function rulingIn(view: View, id: string): Ruling {
  const ruling = view.rulings.get(id.toUpperCase())
  if (!ruling) throw new Refusal('not-found', `${view.settings.title} has no ruling ${id}.`)
  return ruling
}

/** When the community decided it: the date that it gives or, for one that the council created, the day of the vote. */
export function decidedOn(ruling: Ruling): string | null {
  return ruling.content.decided ?? (ruling.adopted ? null : ruling.firstRecordedAt.slice(0, 10))
}

/** Computes something of a view once, for as long as the view is in use. */
export function perView<Value>(compute: (view: View) => Value): (view: View) => Value {
  const values = new WeakMap<View, Value>()
  return (view) => {
    const value = values.get(view) ?? compute(view)
    values.set(view, value)
    return value
  }
}

import type { Excerpts } from '../citations/excerpt'
import type { Moment } from '../dates/moment'
import { memoiseWeakly } from '../memoise'
import { msg } from '../messages/message'
import { Refusal } from '../refusal'
import { EMPTY_REGISTER, type Register } from '../register/items'
import { applyEdit } from '../register/lookup'
import { type Shift, shiftsIn } from '../register/standing'
import type { Wording } from '../rulings/content'
import { applyBuilderEdit, type Builder, NO_BUILDER } from './builder-state'
import type { Entry, Release, Statement } from './entry'
import { type Erratum, reviseErratum } from './erratum'
import { type Masks, masked, withMasks } from './masks'
import type { Pack } from './pack'
import { DEFAULT_POLICY } from './policy'
import { type Ruling, reaffirmRuling, reviseRuling } from './ruling'
import { RulingMap } from './ruling-map'
import { DEFAULT_REVIEW_MONTHS, type Settings } from './settings'
import type { Story } from './story'

export type { Erratum, Ruling }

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
  /** The sequence at which each excerpt was last redacted. */
  redactions: ReadonlyMap<string, number>
  /** What redactions hide in the ledger's entries, and the sequence of the last that hid anything. A past view has today's. */
  masks: Masks
  maskedAt: number
  /** The changes of a publication's standing. These and the releases are oldest first. */
  shifts: readonly Shift[]
  releases: readonly Release[]
  /** By number. */
  packs: ReadonlyMap<number, Pack>
  builder: Builder
  /** Set in a copy that is read with no server: one that a browser saved, or a static site. `madeAt` is when it was known to be up to date. */
  copy?: { kind: 'saved' | 'site'; madeAt: string }
  /** Set where a reader asked for the ruleset as it was. */
  past?: Past
}

/** `query` is how an address asks for it. */
export interface Past {
  query: { release: string } | { date: string } | { sequence: string } | { event: string }
  release?: Release
  /** With one, the view is of its release as it applies at that event. */
  pack?: Pack
}

export function emptyView({ slug, prefix, isSample }: Identity): View {
  return {
    slug,
    prefix,
    isSample,
    sequence: 0,
    head: '',
    settings: {
      title: slug,
      description: '',
      authority: '',
      policy: DEFAULT_POLICY,
      reviewMonths: DEFAULT_REVIEW_MONTHS,
    },
    adoptionOpen: true,
    register: EMPTY_REGISTER,
    rulings: new Map(),
    errata: new Map(),
    filings: 0,
    excerpts: new Map(),
    stories: new Map(),
    redactions: new Map(),
    masks: new Map(),
    maskedAt: 0,
    shifts: [],
    releases: [],
    packs: new Map(),
    builder: NO_BUILDER,
  }
}

/**
 * Gives the view after the entries that follow it. `excerpts` are the passages that they pin. What they leave alone
 * stays the same object, so what is cached by it stays valid. A new mask hides names only in these entries, so after a
 * redaction the caller must apply the ledger from its start.
 */
export function applyEntries(view: View, entries: Entry[], excerpts: Excerpts = new Map()): View {
  const masking = entries.filter(({ sequence, statement }) => statement.masks && sequence > view.maskedAt)
  const newMasks = masking.flatMap(({ statement }) => statement.masks ?? [])
  const next: Draft = {
    ...view,
    masks: withMasks(view.masks, newMasks),
    maskedAt: masking.at(-1)?.sequence ?? view.maskedAt,
    rulings: RulingMap.copyOf(view.rulings),
    errata: new Map(view.errata),
    stories: new Map(view.stories),
    redactions: new Map(view.redactions),
    excerpts: new Map([...view.excerpts, ...excerpts]),
  }
  for (const stored of entries) {
    const entry = maskEntry(stored, next.masks)
    const moment = { sequence: entry.sequence, recordedAt: entry.recordedAt }
    next.sequence = entry.sequence
    next.head = entry.hash
    applyToRuleset(next, entry.statement, moment)
    applyToRulings(next, entry, moment)
  }
  return entries.some(({ errata }) => errata.length > 0) ? next : { ...next, errata: view.errata }
}

/** A view that is still being made. These maps are its private copies. */
interface Draft extends View {
  rulings: RulingMap
  errata: Map<string, Erratum>
  stories: Map<number, Story>
  redactions: Map<string, number>
}

function applyToRuleset(next: Draft, statement: Statement, moment: Moment): void {
  const {
    settings,
    register,
    adoptionOpen,
    release,
    pack,
    builder,
    withholding,
    stories = [],
    redacted = [],
  } = statement
  if (settings) next.settings = { ...next.settings, ...settings }
  next.adoptionOpen = adoptionOpen ?? next.adoptionOpen
  if (register?.publications) next.shifts = [...next.shifts, ...shiftsIn(next.register, register.publications, moment)]
  if (register) next.register = applyEdit(next.register, register)
  if (builder) next.builder = applyBuilderEdit(next.builder, builder, moment)
  if (pack) next.packs = new Map([...next.packs, [pack.number, { ...pack, ...moment }]])
  if (release) next.releases = [...next.releases, { ...release, releasedAt: moment.recordedAt }]
  if (withholding) {
    const withheldAt = withholding.isWithheld ? moment.recordedAt : undefined
    next.releases = next.releases.map((named) => (named.id === withholding.release ? { ...named, withheldAt } : named))
  }
  for (const story of stories) next.stories.set(story.case, story)
  for (const digest of redacted) next.redactions.set(digest, moment.sequence)
}

function applyToRulings(next: Draft, entry: Entry, moment: Moment): void {
  const { rulings, errata } = next
  const { reaffirmed = [], confirmed = [], filings = [] } = entry.statement
  for (const erratum of entry.errata) errata.set(erratum.id, reviseErratum(errata.get(erratum.id), erratum, entry))
  const places = new Map(filings.map((filing) => [filing.join(' '), ++next.filings]))
  for (const revision of entry.revisions) {
    const placeIn = (section: string): number => places.get(`${revision.ruling} ${section}`) ?? ++next.filings
    rulings.put(reviseRuling(rulings.get(revision.ruling), revision, entry, placeIn))
  }
  for (const id of reaffirmed) rulings.put(reaffirmRuling(rulingIn(next, id), entry))
  for (const { ruling: id, cause } of confirmed) {
    const ruling = rulingIn(next, id)
    rulings.put({ ...ruling, underReview: [...ruling.underReview, { cause, confirmed: moment }] })
  }
}

/** Gives an entry as readers see it, with redacted names hidden. */
export function maskEntry(entry: Entry, masks: Masks): Entry {
  const { sequence, statement, revisions } = entry
  if (!masks.has(sequence)) return entry
  return {
    ...entry,
    statement: masked(statement, masks, sequence),
    revisions: revisions.map((revision) => ({
      ...revision,
      content: masked(revision.content, masks, sequence, revision.ruling),
    })),
  }
}

export function rulingIn(view: View, id: string): Ruling {
  const ruling = view.rulings.get(id.toUpperCase())
  if (!ruling) throw new Refusal('not-found', msg('ruleset.hasNoRuling', { title: view.settings.title, id }))
  return ruling
}

export function erratumIn(view: View, id: string): Erratum {
  const erratum = view.errata.get(id.toUpperCase())
  if (!erratum) throw new Refusal('not-found', msg('ruleset.hasNoErratum', { title: view.settings.title, id }))
  return erratum
}

/** When the community decided it: the date that it gives or, for one that the council created, the day of the vote. */
export function decidedOn(ruling: Ruling): string | null {
  return ruling.content.decided ?? (ruling.adopted ? null : ruling.firstRecordedAt.slice(0, 10))
}

/** Computes something of a view once, for as long as the view is in use. */
export function perView<Value>(compute: (view: View) => Value): (view: View) => Value {
  return memoiseWeakly(compute)
}

/** Computes something of a wording once for each register, so that a change to one ruling costs the others nothing. */
export function perWording<Value>(
  compute: (view: View, wording: Wording) => Value,
): (view: View, wording: Wording) => Value {
  const valuesIn = memoiseWeakly((_: Register) => new WeakMap<Wording, Value>())
  return (view, wording) => {
    const values = valuesIn(view.register)
    if (!values.has(wording)) values.set(wording, compute(view, wording))
    return values.get(wording) as Value
  }
}

import type { Excerpts } from '../citations/excerpt'
import { memoiseWeakly } from '../memoise'
import { msg } from '../messages/message'
import { Refusal } from '../refusal'
import { EMPTY_REGISTER, type Register } from '../register/items'
import type { Shift } from '../register/standing'
import type { Wording } from '../rulings/content'
import { type Builder, NO_BUILDER } from './builder-state'
import type { Entry, Release } from './entry'
import type { Erratum } from './erratum'
import type { Masks } from './masks'
import type { NumberedRule, Numbering } from './numbering'
import type { Pack } from './pack'
import type { Phrasings } from './phrasings'
import { DEFAULT_POLICY } from './policy'
import type { Ruling } from './ruling'
import { DEFAULT_REVIEW_MONTHS, type Settings } from './settings'
import type { Story } from './story'
import type { TermHistories } from './term-history'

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
  /** Only its members may read it. A past view has today's value. */
  isPrivate: boolean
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
  termHistories: TermHistories
  /** The printings that have numbered rules, oldest first. */
  numberings: readonly Numbering[]
  /** The text of those that are free to publish today, by their digests. A past view has today's. */
  ruleTexts: ReadonlyMap<string, NumberedRule[]>
  phrasings: Phrasings
  /** Its entries as readers see them, oldest first. A copy has none. */
  ledger: readonly AppliedEntry[]
  /** Set in a copy that is read with no server: one that a browser saved, or a static site. `madeAt` is when it was known to be up to date. */
  copy?: {
    kind: 'saved' | 'site'
    madeAt: string
    /** Its reader has had a page from the server since, which may have been newer. */
    mayBeBehind?: boolean
  }
  /** Set where a reader asked for the ruleset as it was. */
  past?: Past
}

export interface AppliedEntry extends Entry {
  /** The rulings that it changed, as they were before. With them, going back costs only what has changed. */
  replaced: Ruling[]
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
    isPrivate: false,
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
    termHistories: new Map(),
    numberings: [],
    ruleTexts: new Map(),
    phrasings: new Map(),
    ledger: [],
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

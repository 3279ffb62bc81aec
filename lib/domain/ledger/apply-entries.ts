import type { Excerpts } from '../citations/excerpt'
import type { Moment } from '../dates/moment'
import { applyEdits } from '../register/lookup'
import { shiftsIn } from '../register/standing'
import { translatableOf } from '../rulings/translatable'
import { applyBuilderEdits } from './builder-state'
import type { Entry, Statement } from './entry'
import { type Erratum, reviseErratum, touchesErrata } from './erratum'
import { type Masks, masked, withMasks } from './masks'
import { withNumbering } from './numbering'
import { withPhrasings } from './phrasings'
import { type Ruling, reaffirmRuling, reviseRuling } from './ruling'
import { RulingMap } from './ruling-map'
import type { Story } from './story'
import { withFormerTexts } from './term-history'
import { withTranslation } from './translation'
import { emptyView, rulingIn, type View } from './view'

/**
 * Gives the view after the entries that follow it, as they are stored. `excerpts` are the passages that they pin. What
 * they leave alone stays the same object, so what is cached by it stays valid.
 */
export function applyEntries(view: View, entries: Entry[], excerpts: Excerpts = new Map()): View {
  const masking = entries.filter(({ statement }) => statement.masks)
  const added = masking.flatMap(({ statement }) => statement.masks ?? [])
  const redacted = {
    masks: withMasks(view.masks, added),
    maskedAt: masking.at(-1)?.sequence ?? view.maskedAt,
    excerpts: excerpts.size > 0 ? new Map([...view.excerpts, ...excerpts]) : view.excerpts,
  }
  if (added.length === 0) return applyShown({ ...view, ...redacted }, entries)
  // A new mask hides a name in an earlier entry, so the ledger is applied again from its start.
  const newMasks = withMasks(new Map(), added)
  const shown = [...view.ledger, ...entries].map((entry) => maskEntry(entry, newMasks))
  return applyShown({ ...emptyView(view), ...redacted }, shown)
}

function maskEntry(entry: Entry, masks: Masks): Entry {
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

function applyShown(view: View, entries: Entry[]): View {
  const next = { ...applyToRuleset(view, entries), rulings: RulingMap.copyOf(view.rulings) }
  const applied = entries.map((entry) => ({ ...entry, replaced: applyToRulings(next, entry) }))
  return { ...next, ledger: [...view.ledger, ...applied] }
}

/** A view that is still being made. These maps are its private copies. */
interface Draft extends View {
  stories: Map<number, Story>
  redactions: Map<string, number>
}

/** Applies all that masked entries say, apart from what they do to rulings. Each map is copied once, not for each entry. */
export function applyToRuleset(view: View, entries: readonly Entry[]): View {
  const edits = entries.flatMap(({ statement }) => statement.register ?? [])
  const builderEdits = entries.flatMap((entry) => {
    const edit = entry.statement.builder
    return edit ? { edit, moment: momentOf(entry) } : []
  })
  const termEdits = entries.flatMap((entry) => {
    const terms = entry.statement.register?.terms
    return terms ? { terms, moment: momentOf(entry) } : []
  })
  const next: Draft = {
    ...view,
    register: applyEdits(view.register, edits),
    builder: applyBuilderEdits(view.builder, builderEdits),
    termHistories: withFormerTexts(view.termHistories, view.register.terms, termEdits),
    errata: applyToErrata(view.errata, entries),
    phrasings: withPhrasings(view.phrasings, entries),
    stories: new Map(view.stories),
    redactions: new Map(view.redactions),
  }
  const publications = new Map(view.register.publications)
  for (const entry of entries) {
    const edited = entry.statement.register?.publications
    if (edited) next.shifts = [...next.shifts, ...shiftsIn({ publications }, edited, momentOf(entry))]
    for (const publication of edited ?? []) publications.set(publication.id, publication)
    next.sequence = entry.sequence
    next.head = entry.hash
    applyStatement(next, entry.statement, momentOf(entry))
  }
  return next
}

function applyStatement(next: Draft, statement: Statement, moment: Moment): void {
  const { settings, adoptionOpen, release, pack, withholding, stories = [], redacted = [] } = statement
  if (settings) next.settings = { ...next.settings, ...settings }
  next.adoptionOpen = adoptionOpen ?? next.adoptionOpen
  next.isPrivate = statement.isPrivate ?? next.isPrivate
  if (statement.numbering) next.numberings = withNumbering(next.numberings, statement.numbering, moment)
  if (pack) next.packs = new Map([...next.packs, [pack.number, { ...pack, ...moment }]])
  if (release) next.releases = [...next.releases, { ...release, releasedAt: moment.recordedAt }]
  if (withholding) {
    const withheldAt = withholding.isWithheld ? moment.recordedAt : undefined
    next.releases = next.releases.map((named) => (named.id === withholding.release ? { ...named, withheldAt } : named))
  }
  for (const story of stories) next.stories.set(story.case, story)
  for (const digest of redacted) next.redactions.set(digest, moment.sequence)
}

function applyToErrata(before: View['errata'], entries: readonly Entry[]): View['errata'] {
  if (!entries.some(touchesErrata)) return before
  const errata = new Map<string, Erratum>(before)
  for (const entry of entries) {
    for (const erratum of entry.errata) errata.set(erratum.id, reviseErratum(errata.get(erratum.id), erratum, entry))
    for (const translation of entry.statement.translations ?? []) {
      const erratum = errata.get(translation.id)
      if (!erratum) continue
      const source = {
        revision: erratum.earlier.length + 1,
        original: translatableOf(erratum),
        sequence: entry.sequence,
      }
      errata.set(erratum.id, withTranslation(erratum, translation, source))
    }
  }
  return errata
}

/** Changes the rulings of a view that is still being made. Gives those that it replaced, in that order. */
function applyToRulings(next: View & { rulings: RulingMap }, entry: Entry): Ruling[] {
  const { rulings } = next
  const replaced: Ruling[] = []
  const put = (ruling: Ruling): void => {
    const before = rulings.get(ruling.id)
    if (before) replaced.push(before)
    rulings.put(ruling)
  }
  const { reaffirmed = [], confirmed = [], filings = [], translations = [] } = entry.statement
  const places = new Map(filings.map((filing) => [filing.join(' '), ++next.filings]))
  for (const revision of entry.revisions) {
    const placeIn = (section: string): number => places.get(`${revision.ruling} ${section}`) ?? ++next.filings
    put(reviseRuling(rulings.get(revision.ruling), revision, entry, placeIn))
  }
  for (const id of reaffirmed) put(reaffirmRuling(rulingIn(next, id), entry))
  for (const { ruling: id, cause } of confirmed) {
    const ruling = rulingIn(next, id)
    put({ ...ruling, underReview: [...ruling.underReview, { cause, confirmed: momentOf(entry) }] })
  }
  for (const translation of translations) {
    const ruling = rulings.get(translation.id)
    if (!ruling) continue
    const source = { revision: ruling.revision, original: translatableOf(ruling.content), sequence: entry.sequence }
    put(withTranslation(ruling, translation, source))
  }
  return replaced
}

function momentOf({ sequence, recordedAt }: Entry): Moment {
  return { sequence, recordedAt }
}

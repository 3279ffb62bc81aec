import type { Change } from '../council/change'
import type { Dataset, DatasetRuling } from '../dataset/schema'
import { parseInput } from '../input'
import { rulesetLanguage } from '../ledger/reading-locale'
import type { View } from '../ledger/view'
import { msg, t } from '../messages/message'
import { Refusal, refusingAt } from '../refusal'
import { mapMentions } from '../richtext/map'
import { mentionsIn } from '../richtext/node-rules'
import { EMPTY_TEXT, type RichText } from '../richtext/nodes'
import { pictureAt } from '../richtext/pictures'
import { OTHER_EDITION, type Status, statusSchema, type WordingField, wordingSchema } from '../rulings/content'
import { erratumSchema } from '../rulings/erratum'
import { numberInId } from '../rulings/ids'
import type { PlacedEntry, Warning } from './entry'
import { atLine } from './groups'
import { changeKey, type Matched, type Matching } from './match'
import { keepResolutions } from './restore-register'
import { restoreTranslations } from './restore-translations'

/** Restores a dataset into an empty ruleset, with the same numbers under the ruleset's prefix. `entries` are its rulings, in order. */
export function restoreRulings(
  dataset: Dataset,
  entries: PlacedEntry[],
  matching: Matching,
  has: (picture: string) => boolean,
): Matched & { warnings: Warning[] } {
  const { view, draft, filing, known } = matching
  const ids = new Map<string, string>()
  for (const { id } of dataset.rulings) ids.set(id.toUpperCase(), `${view.prefix}-${numberInId(id)}`)
  for (const { id } of dataset.errata) ids.set(id.toUpperCase(), `${view.prefix}-E${numberInId(id)}`)
  if (new Set(ids.values()).size < dataset.rulings.length + dataset.errata.length)
    throw new Refusal('invalid', msg('import.twoDatasetsIds'))
  const renamed = (id: string): string | null => ids.get(id.toUpperCase()) ?? null
  const filings = dataset.sections?.flatMap(({ id, rulings }) => rulings.map((ruling) => `${id} ${ruling}`))
  const places = new Map(filings?.map((filed, place) => [filed, place]))
  const proposed = new Set(
    known.proposed.flatMap((change) =>
      change.kind === 'create' && change.id ? `${change.id} ${changeKey(change)}` : [],
    ),
  )
  const restored: Matched & { warnings: Warning[] } = { results: new Map(), changes: [], missing: [], warnings: [] }

  const creates = dataset.rulings.map((ruling, index) => {
    const entry = entries[index] as PlacedEntry
    const targets = [...ruling.links.map((link) => link.ruling), ruling.supersededBy?.id]
    const missing = targets.flatMap((id) => (id && !renamed(id) ? id : []))
    const lost = missing.length > 0 && missing.reduce((first, next) => t('import.and', { first, next }))
    if (lost)
      restored.warnings.push({ line: entry.line, message: msg('import.pointsOutside', { id: ruling.id, lost }) })
    const sections = ruling.sections.flatMap((path) => filing.file(path) ?? [])
    const wording = atLine(entry, () =>
      parseInput(wordingSchema, {
        title: ruling.title,
        question: ruling.question,
        verdict: ruling.verdict,
        answer: mapMentions(entry.answer, renamed),
        note: mapMentions(entry.note ?? EMPTY_TEXT, renamed),
        citations: ruling.citations.map(({ text, excerpt }) => ({ text, ...(excerpt && { excerpt: excerpt.id }) })),
        sections,
        terms: ruling.filedTerms ?? ruling.terms,
        links: [
          ...ruling.links.flatMap(({ type, ruling: id }) =>
            type !== 'supersedes' && renamed(id) ? { type, ruling: renamed(id) } : [],
          ),
          ...(ruling.otherEditions ?? [])
            .filter((id) => !id.toUpperCase().startsWith(`${view.prefix}-`))
            .map((id) => ({ type: OTHER_EDITION, ruling: id })),
        ],
        authority: ruling.authority,
        decided: ruling.decided,
        language: (ruling.language ?? rulesetLanguage(view)) === rulesetLanguage(view) ? undefined : ruling.language,
        constraints: ruling.constraints,
        decision: ruling.decision,
      } satisfies Record<WordingField, unknown>),
    )
    if (!dataset.sections) keepResolutions(ruling, sections, draft)
    const order = Object.fromEntries(
      sections.map((id) => [id, places.get(`${id} ${ruling.id}`) ?? places.size + index]),
    )
    const status = atLine(entry, () => parseInput(statusSchema, statusOf(ruling, renamed)))
    const id = renamed(ruling.id) ?? ''
    return { entry, change: { kind: 'create' as const, key: `c${index + 1}`, id, wording, status, places: order } }
  })
  const errata = dataset.errata.map(
    ({ id, publication, pages, rules, filedTerms: terms, title, text, oldText, date, ...rest }, index): Change => {
      const all = (rest.diagrams ?? []).map(({ picture, description }) => ({
        picture: pictureAt(picture) ?? '',
        description,
      }))
      const diagrams = all.filter(({ picture }) => has(picture))
      if (diagrams.length < all.length) restored.warnings.push({ line: 1, message: msg('import.pictureNotInFile') })
      const erratum = refusingAt(msg('import.cannotBeStored', { id }), () =>
        parseInput(erratumSchema, {
          publication,
          pages,
          rules,
          terms,
          title,
          text,
          oldText: oldText ?? '',
          diagrams,
          date,
        }),
      )
      return { kind: 'erratum', key: `e${index + 1}`, id: renamed(id) ?? '', erratum }
    },
  )

  const isProposed =
    creates.length > 0 && creates.every(({ change }) => proposed.has(`${change.id} ${changeKey(change)}`))
  const outcome = isProposed ? 'proposed' : 'created'
  for (const { entry, change } of creates)
    restored.results.set(entry, { outcome, changes: [], ruling: null, key: change.key, rivals: [] })
  const number = (change: Change): number => numberInId('id' in change ? change.id : '')
  if (!isProposed)
    restored.changes = [...creates.map(({ change }) => change), ...errata].sort((a, b) => number(a) - number(b))
  restored.changes.push(...restoreTranslations(dataset, restored.changes, renamed, has))
  return restored
}

/** Gives a dataset's entries this ruleset's ids. Ids and mentions hold where the ruling of that number asks the same. */
export function withRulesetIds(entries: PlacedEntry[], { prefix, rulings }: View): PlacedEntry[] {
  const ownId = ({ id }: PlacedEntry): string => `${prefix}-${numberInId(id)}`
  const same = entries.filter((entry) => rulings.get(ownId(entry))?.content.question === entry.question)
  const ids = new Map(same.map((entry) => [entry.id, ownId(entry)]))
  const renamed = (text: RichText): RichText =>
    mentionsIn(text).length > 0 ? mapMentions(text, (id) => ids.get(id) ?? null) : text
  return entries.map((entry) => ({
    ...entry,
    id: ids.get(entry.id) ?? entry.id,
    answer: renamed(entry.answer),
    note: entry.note && renamed(entry.note),
  }))
}

function statusOf(
  { status, supersededBy: by, obsoleteReason }: DatasetRuling,
  renamed: (id: string) => string | null,
): Status {
  const id = by && renamed(by.id)
  if (status === 'current') return { state: 'current' }
  if (status === 'superseded' && by && id) return { state: 'superseded', by: { kind: by.kind, id, effect: by.effect } }
  const reason = by ? t('import.supersededWhichNot', { id: by.id }) : t('import.retiredBeforeImported')
  return { state: 'obsolete', reason: obsoleteReason || reason }
}

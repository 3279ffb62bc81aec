import { resolveCitation, spellingOf } from '../citations/resolve'
import type { Change } from '../council/change'
import { numberOf } from '../council/plan'
import type { Dataset, DatasetRuling } from '../dataset/schema'
import { parseInput, reference } from '../input'
import type { View } from '../ledger/view'
import { Refusal, refusingAt } from '../refusal'
import { ITEM_SCHEMAS, type Item, MAX_ALIASES, MAX_NAME, type RegisterKind } from '../register/items'
import { fromMarkdown } from '../richtext/from-markdown'
import { mapMentions } from '../richtext/map'
import { EMPTY_TEXT, mentionsIn, type RichText } from '../richtext/nodes'
import { type Status, statusSchema, wordingSchema } from '../rulings/content'
import { erratumSchema } from '../rulings/erratum'
import type { PlacedEntry, Warning } from './entry'
import { at } from './groups'
import { changeKey, type Matched, type Matching } from './match'
import type { RegisterDraft } from './register-draft'

/** Puts a dataset's register into the draft, under the dataset's own ids. An item that was there under the same name merges into it. */
export function restoreRegister(dataset: Dataset, draft: RegisterDraft): void {
  const put = (kind: RegisterKind, all: { id: string; name: string; fields: object }[]): void => {
    const before = [...draft.register[kind].values()]
    for (const [index, { id, name, fields }] of all.entries()) {
      const { id: _id, position: _position, mergedInto: _mergedInto, ...kept } = draft.item(kind, id) ?? {}
      const defined = Object.entries(fields).filter(([, value]) => value !== undefined)
      const item = refusingAt(`“${name}” cannot be stored.`, () => ({
        ...parseInput(ITEM_SCHEMAS[kind], { ...kept, name, ...Object.fromEntries(defined) }),
        id: parseInput(reference, id),
      }))
      const twin = draft.item(kind, draft.find(kind, name, 'parent' in item ? item.parent : null) ?? '')
      if (twin && twin.id !== id && before.includes(twin)) draft.put(kind, { ...twin, mergedInto: id })
      draft.put(kind, { ...item, position: index + 1, mergedInto: null } as Item)
    }
    const own = new Set(all.map(({ id }) => id))
    for (const [index, { id }] of before.filter((item) => !own.has(item.id)).entries()) {
      const item = draft.item(kind, id)
      if (item?.id === id && all.length > 0) draft.put(kind, { ...item, position: all.length + index + 1 })
    }
  }
  const prose = (markdown: string | undefined): RichText | undefined =>
    markdown === undefined ? undefined : fromMarkdown(markdown)
  const ids = new Map(dataset.sections?.map(({ id, path }) => [path.join('\n'), id]))

  put(
    'authorities',
    dataset.authorities
      .toSorted((a, b) => a.rank - b.rank)
      .map(({ id, name, credit, licence, aliases, introduction }) => ({
        id,
        name,
        fields: { credit: credit ?? '', licence: licence ?? '', aliases, introduction: prose(introduction) },
      })),
  )
  put(
    'sections',
    (dataset.sections ?? []).map(({ id, path, introduction }) => ({
      id,
      name: path.at(-1) ?? '',
      fields: { parent: ids.get(path.slice(0, -1).join('\n')) ?? null, introduction: prose(introduction) },
    })),
  )
  put(
    'terms',
    dataset.terms.map(({ id, name, aliases }) => ({ id, name, fields: { aliases } })),
  )
  put(
    'publications',
    dataset.publications.map(({ id, title, official, standing, kind, date, game, url, aliases }) => {
      const limited = aliases?.map(({ name, section, authority }) => ({
        name,
        section,
        ...(authority && { authority }),
      }))
      return {
        id,
        name: title,
        fields: { official, standing, kind, date, game: game ?? undefined, url: url ?? undefined, aliases: limited },
      }
    }),
  )
}

/** A dataset's rulings and errata for an empty ruleset: the same numbers under the ruleset's prefix. `entries` are its rulings, in order. */
export function restoreRulings(
  dataset: Dataset,
  entries: PlacedEntry[],
  matching: Matching,
): Matched & { warnings: Warning[] } {
  const { view, draft, filing, known } = matching
  const ids = new Map(
    [...dataset.rulings.map(({ id }) => [id, ''] as const), ...dataset.errata.map(({ id }) => [id, 'E'] as const)].map(
      ([id, mark]) => [id.toUpperCase(), `${view.prefix}-${mark}${numberOf(id)}`],
    ),
  )
  if (new Set(ids.values()).size < dataset.rulings.length + dataset.errata.length)
    throw new Refusal('invalid', 'Two of the dataset’s ids have the same number.')
  const renamed = (id: string): string | null => ids.get(id.toUpperCase()) ?? null
  const places = new Map(
    dataset.sections
      ?.flatMap(({ id, rulings }) => rulings.map((ruling) => `${id} ${ruling}`))
      .map((filed, place) => [filed, place]),
  )
  const proposed = new Set(
    known.proposed.flatMap((change) =>
      change.kind === 'create' && change.id ? `${change.id} ${changeKey(change)}` : [],
    ),
  )
  const restored: Matched & { warnings: Warning[] } = { results: new Map(), changes: [], missing: [], warnings: [] }

  const creates = dataset.rulings.map((ruling, index) => {
    const entry = entries[index] as PlacedEntry
    const lost = [...ruling.links.map((link) => link.ruling), ruling.supersededBy?.id].filter(
      (id) => id && !renamed(id),
    )
    if (lost.length > 0)
      restored.warnings.push({
        line: entry.line,
        message: `${ruling.id} points to ${lost.join(' and ')}, which the dataset does not hold.`,
      })
    const sections = ruling.sections.flatMap((path) => filing.file(path) ?? [])
    const wording = at(entry, () =>
      parseInput(wordingSchema, {
        question: ruling.question,
        verdict: ruling.verdict,
        answer: mapMentions(entry.answer, renamed),
        note: mapMentions(entry.note ?? EMPTY_TEXT, renamed),
        citations: ruling.citations.map(({ text }) => ({ text })),
        sections,
        terms: ruling.terms,
        links: ruling.links.flatMap(({ type, ruling: id }) =>
          type !== 'supersedes' && renamed(id) ? { type, ruling: renamed(id) } : [],
        ),
        authority: ruling.authority,
        decided: ruling.decided,
      }),
    )
    if (!dataset.sections) keepResolutions(ruling, sections, draft)
    const order = Object.fromEntries(
      sections.map((id) => [id, places.get(`${id} ${ruling.id}`) ?? places.size + index]),
    )
    const status = at(entry, () => parseInput(statusSchema, statusOf(ruling, renamed)))
    return {
      entry,
      change: {
        kind: 'create' as const,
        key: `c${index + 1}`,
        id: renamed(ruling.id) ?? '',
        wording,
        status,
        places: order,
      },
    }
  })
  const errata = dataset.errata.map(({ id, publication, pages, title, text, oldText, date }, index): Change => {
    const erratum = refusingAt(`${id} cannot be stored.`, () =>
      parseInput(erratumSchema, { publication, pages, title, text, oldText: oldText ?? '', date }),
    )
    return { kind: 'erratum', key: `e${index + 1}`, id: renamed(id) ?? '', erratum }
  })

  const isProposed =
    creates.length > 0 && creates.every(({ change }) => proposed.has(`${change.id} ${changeKey(change)}`))
  for (const { entry, change } of creates)
    restored.results.set(entry, {
      outcome: isProposed ? 'proposed' : 'created',
      changes: [],
      ruling: null,
      key: change.key,
      rivals: [],
    })
  const number = (change: Change): number => numberOf('id' in change ? change.id : '')
  if (!isProposed)
    restored.changes = [...creates.map(({ change }) => change), ...errata].sort((a, b) => number(a) - number(b))
  return restored
}

/** A dataset's entries for a ruleset that has rulings. Ids and mentions hold where the ruling of that number asks the same. */
export function withOwnIds(entries: PlacedEntry[], { prefix, rulings }: View): PlacedEntry[] {
  const ownId = ({ id }: PlacedEntry): string => `${prefix}-${numberOf(id)}`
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
  return {
    state: 'obsolete',
    reason:
      obsoleteReason ||
      (by ? `Superseded by ${by.id}, which is not in this ruleset.` : 'Retired before it was imported.'),
  }
}

/** A dataset with no aliases still says what each citation meant, so its spellings become the aliases. */
function keepResolutions({ citations, authority }: DatasetRuling, sections: string[], draft: RegisterDraft): void {
  for (const { text, publication: id } of citations) {
    const publication = draft.item('publications', id ?? '')
    const name = spellingOf(text)
    const found = resolveCitation(draft.register, text, sections, authority).publication
    if (!publication || found === publication || name.length > MAX_NAME || publication.aliases.length >= MAX_ALIASES)
      continue
    const isTaken = draft.find('publications', name) !== undefined
    draft.put('publications', {
      ...publication,
      aliases: [
        ...publication.aliases,
        isTaken ? { name, section: sections[0] ?? null, authority } : { name, section: null },
      ],
    })
  }
}

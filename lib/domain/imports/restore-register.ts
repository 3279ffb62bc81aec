import { resolveCitation, spellingOf } from '../citations/resolve'
import type { Dataset, DatasetRuling } from '../dataset/schema'
import { parseInput, reference } from '../input'
import { msg } from '../messages/message'
import { refusingAt } from '../refusal'
import { ITEM_SCHEMAS, type Item, MAX_ALIASES, MAX_NAME, type RegisterKind } from '../register/items'
import { fromMarkdown } from '../richtext/from-markdown'
import type { RichText } from '../richtext/nodes'
import type { RegisterDraft } from './register-draft'

type Fields = { name: string; [field: string]: unknown }

/** Puts a dataset's register into the draft, under the dataset's own ids. An item that was there under the same name merges into it. */
export function restoreRegister(dataset: Dataset, draft: RegisterDraft): void {
  const put = <Row extends { id: string }>(kind: RegisterKind, all: Row[], read: (row: Row) => Fields): void => {
    const before = [...draft.register[kind].values()]
    for (const [index, row] of all.entries()) {
      const { id } = row
      const { name, ...fields } = read(row)
      const { id: _id, position: _position, mergedInto: _mergedInto, ...kept } = draft.item(kind, id) ?? {}
      const defined = Object.entries(fields).filter(([, value]) => value !== undefined)
      const item = refusingAt(msg('import.itemCannotBeStored', { name }), () => ({
        ...parseInput(ITEM_SCHEMAS[kind], { ...kept, name, ...Object.fromEntries(defined) }),
        id: parseInput(reference, id),
      }))
      const twin = draft.item(kind, draft.find(kind, name, 'parent' in item ? item.parent : null) ?? '')
      if (twin && twin.id !== id && before.includes(twin)) draft.put(kind, { ...twin, mergedInto: id })
      draft.put(kind, { ...item, position: index + 1, mergedInto: null } as Item)
    }
    const restored = new Set(all.map(({ id }) => id))
    for (const [index, { id }] of before.filter((item) => !restored.has(item.id)).entries()) {
      const item = draft.item(kind, id)
      if (item?.id === id && all.length > 0) draft.put(kind, { ...item, position: all.length + index + 1 })
    }
  }
  const prose = (markdown: string | undefined): RichText | undefined =>
    markdown === undefined ? undefined : fromMarkdown(markdown)
  const ids = new Map(dataset.sections?.map(({ id, path }) => [path.join('\n'), id]))

  const authorities = dataset.authorities.toSorted((a, b) => a.rank - b.rank)
  put('authorities', authorities, ({ name, credit, licence, aliases, introduction }) => {
    return { name, credit: credit ?? '', licence: licence ?? '', aliases, introduction: prose(introduction) }
  })
  put('sections', dataset.sections ?? [], ({ path, introduction }) => ({
    name: path.at(-1) ?? '',
    parent: ids.get(path.slice(0, -1).join('\n')) ?? null,
    introduction: prose(introduction),
  }))
  put('terms', dataset.terms, ({ name, aliases, searchWords }) => ({ name, aliases, searchWords }))
  put('publications', dataset.publications, ({ title, official, standing, pageStandings, kind, date, ...rest }) => ({
    name: title,
    official,
    standing,
    pageStandings: pageStandings?.length
      ? pageStandings.map(({ pages, standing }) => ({ pages, standing }))
      : undefined,
    kind,
    date,
    game: rest.game ?? undefined,
    url: rest.url ?? undefined,
    aliases: rest.aliases?.map(({ name, section, authority }) => ({ name, section, ...(authority && { authority }) })),
  }))
}

/** A dataset with no aliases still says what each citation meant, so its spellings become the aliases. */
export function keepResolutions(
  { citations, authority }: DatasetRuling,
  sections: string[],
  draft: RegisterDraft,
): void {
  for (const { text, publication: id } of citations) {
    const publication = draft.item('publications', id ?? '')
    const name = spellingOf(text)
    const found = resolveCitation(draft.register, text, sections, authority).publication
    if (!publication || found === publication || name.length > MAX_NAME || publication.aliases.length >= MAX_ALIASES)
      continue
    const isTaken = draft.find('publications', name) !== undefined
    const alias = isTaken ? { name, section: sections[0] ?? null, authority } : { name, section: null }
    draft.put('publications', { ...publication, aliases: [...publication.aliases, alias] })
  }
}

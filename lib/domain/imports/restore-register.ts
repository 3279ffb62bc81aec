import { resolveCitation, spellingOf } from '../citations/resolve'
import type { Dataset, DatasetRuling } from '../dataset/schema'
import { parseInput, reference } from '../input'
import { msg } from '../messages/message'
import { refusingAt } from '../refusal'
import { ITEM_SCHEMAS, type Item, MAX_ALIASES, MAX_NAME, type RegisterKind } from '../register/items'
import { fromMarkdown } from '../richtext/from-markdown'
import { withoutLostDiagrams } from '../richtext/map'
import type { RichText } from '../richtext/nodes'
import { pictureAt } from '../richtext/pictures'
import { numberInId } from '../rulings/ids'
import type { RegisterDraft } from './register-draft'

type Fields = { name: string; [field: string]: unknown }

/**
 * Puts a dataset's register into the draft, under the dataset's own ids. An item that was there under the same name
 * merges into it. `prefix` is the ruleset's, and `has` says whether a picture is to be had.
 */
export function restoreRegister(
  dataset: Dataset,
  draft: RegisterDraft,
  prefix: string,
  has: (picture: string) => boolean,
): void {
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
  const prose = (markdown: string | null | undefined): RichText | undefined =>
    typeof markdown === 'string' ? withoutLostDiagrams(fromMarkdown(markdown), has) : undefined
  const pictureOf = (address: string | null | undefined): string | undefined => {
    const name = pictureAt(address ?? '')
    return (name ? has(name) && name : address) || undefined
  }
  const unlessEmpty = <Member>(list: Member[] | undefined): Member[] | undefined => (list?.length ? list : undefined)
  const ids = new Map(dataset.sections?.map(({ id, path }) => [path.join('\n'), id]))

  const authorities = dataset.authorities.toSorted((a, b) => a.rank - b.rank)
  put('authorities', authorities, ({ name, credit, licence, aliases, introduction }) => {
    return { name, credit: credit ?? '', licence: licence ?? '', aliases, introduction: prose(introduction) }
  })
  put('sections', dataset.sections ?? [], ({ path, introduction, translations }) => ({
    name: path.at(-1) ?? '',
    parent: ids.get(path.slice(0, -1).join('\n')) ?? null,
    introduction: prose(introduction),
    translations:
      translations &&
      Object.fromEntries(
        Object.entries(translations).map(([language, one]) => [
          language,
          { name: one.name, text: prose(one.introduction || null) },
        ]),
      ),
  }))
  put('terms', dataset.terms, ({ name, aliases, searchWords, recognition, ...term }) => {
    const translations = Object.entries(term.translations ?? {}).map(([language, translation]) => [
      language,
      { name: translation.name, text: prose(translation.markdown) },
    ])
    return {
      name,
      aliases,
      searchWords,
      externalIds: unlessEmpty(term.externalIds),
      text: prose(term.markdown),
      set: term.set ?? undefined,
      picture: pictureOf(term.picture),
      translations: translations.length > 0 ? Object.fromEntries(translations) : undefined,
      recognition: recognition === 'loose' ? undefined : recognition,
      excluded: unlessEmpty(term.excluded?.map((id) => `${prefix}-${numberInId(id)}`)),
    }
  })
  put('symbols', dataset.ruleset.symbols ?? [], ({ name, aliases, picture }) => ({
    name,
    aliases,
    picture: pictureOf(picture),
  }))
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
    printings: rest.printings?.map(({ name, concordance }) => ({ name, concordance })),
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

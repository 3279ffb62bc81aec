import { withoutUndefined } from '@/lib/domain/canonical-json'
import type { Choices, FileChoices } from '../../domain/imports/choices'
import { type Corrections, type KeptOfFile, type Source, withRemembered } from '../../domain/imports/sources'
import { columnLabel } from '../../domain/imports/term-columns'
import { t } from '../../domain/messages/message'
import type { Item, Register } from '../../domain/register/items'
import { findItem } from '../../domain/register/lookup'
import type { Opened } from '../../formats/open-file'
import { columnNamed } from '../../formats/records/mapping'

export type OpenFile = Opened & { name: string; source?: Source }

/** What was said of this file when it was last imported. */
export function keptFor({ name, source }: OpenFile): KeptOfFile {
  const files = new Map(Object.entries(source?.known?.corrections.files ?? {}))
  return files.get(source?.container ? name : '') ?? {}
}

/**
 * Gives the choices for one file: what is said of it now, else of all files now, else what was said at its last import.
 * `remembered` lists those of the last kind in words. One that names a column or an item that has gone is dropped.
 */
export function choicesFor(
  opened: OpenFile,
  given: Choices,
  register: Register,
): { chosen: Choices; remembered: string[] } {
  const particular: FileChoices = Object.hasOwn(given.perFile ?? {}, opened.name)
    ? (given.perFile?.[opened.name] ?? {})
    : {}
  const stated: Choices = { ...withoutUndefined(given), ...withoutUndefined(particular) }
  const all = given.forget ? undefined : opened.source?.known?.corrections
  if (!all) return { chosen: stated, remembered: [] }

  const { columns: oldColumns = {}, authority, encoding, ...switches } = keptFor(opened)
  const headers = 'tables' in opened ? opened.tables.map(({ header }) => header) : []
  const columns = Object.entries(oldColumns).filter(
    ([name]) => !Object.hasOwn(stated.columns ?? {}, name) && headers.some((header) => columnNamed(header, name) >= 0),
  )
  const kept = withoutUndefined({
    ...switches,
    authority: findItem(register.authorities, authority ?? '')?.id,
    encoding: encoding === opened.encoding ? encoding : undefined,
  })
  const valid: Corrections = {
    ...all,
    headings: all.headings?.filter(
      (heading) => !heading.authority || findItem(register.authorities, heading.authority),
    ),
    books: all.books?.flatMap(({ heading, publication }) => {
      const book = findItem(register.publications, publication ?? '')
      return book ? { heading, publication: book.id } : []
    }),
  }
  const chosen = withRemembered(valid, {
    ...kept,
    ...stated,
    columns: { ...Object.fromEntries(columns), ...stated.columns },
  })

  const nameIn = (kind: 'authorities' | 'publications', id?: string | null): string =>
    findItem<Item>(register[kind], id ?? '')?.name ?? ''
  const remembered = [
    ...Object.entries(kept).flatMap(([choice, value]) =>
      choice in stated
        ? []
        : t('import.rememberedChoice', {
            choice,
            isOn: value === true,
            value: choice === 'authority' ? nameIn('authorities', authority) : String(value),
          }),
    ),
    ...columns.map(([name, field]) =>
      t('import.rememberedAs', {
        from: name,
        to: field ? columnLabel(field, opened.holds === 'terms') : t('import.notUsed'),
      }),
    ),
    ...(chosen.headings ?? [])
      .filter((heading) => valid.headings?.includes(heading))
      .map(({ from, section, authority }) => {
        const to = [section?.join(' › '), nameIn('authorities', authority)].filter(Boolean).join(', ')
        return t('import.rememberedAs', { from: from.join(' › ') || t('import.noHeading'), to })
      }),
    ...(chosen.books ?? [])
      .filter((book) => valid.books?.includes(book))
      .map(({ heading, publication }) =>
        t('import.rememberedAs', { from: heading, to: nameIn('publications', publication) }),
      ),
  ]
  return { chosen, remembered }
}

'use client'
import type { ReactNode } from 'react'
import { joinFacts } from '@/components/ui/facts'
import { Select } from '@/components/ui/fields'
import { Columns } from '@/components/ui/layout'
import type { FileChoices } from '@/lib/domain/imports/choices'
import { COLUMN_FIELD_NAMES } from '@/lib/domain/imports/columns'
import type { ReportedFile } from '@/lib/domain/imports/report'
import { columnLabel, TERM_FIELDS } from '@/lib/domain/imports/term-columns'
import { indexBy } from '@/lib/domain/index-by'
import { languageName } from '@/lib/domain/messages/languages'
import { t } from '@/lib/domain/messages/message'

type Column = NonNullable<ReportedFile['columns']>[number]

/** The columns of many files, each name once, with a sample where any file has one. */
export function columnsOfAll(files: ReportedFile[]): Column[] {
  const all = files.flatMap((file) => file.columns ?? [])
  return [...indexBy(all, ({ name }) => [name]).values()].flatMap(
    (alike) =>
      alike.find(({ field, sample }) => field && sample) ?? alike.find(({ sample }) => sample) ?? alike.slice(0, 1),
  )
}

interface Props {
  columns: Column[]
  isOfTerms: boolean
  /** What was said of the columns so far. */
  chosen: FileChoices['columns']
  onChoose: (columns: FileChoices['columns']) => void
}

/** Asks what each column holds. */
export function ColumnSelects({ columns, isOfTerms, chosen = {}, onChoose }: Props): ReactNode {
  const fields = isOfTerms ? TERM_FIELDS : COLUMN_FIELD_NAMES
  // The latest choice wins a field that only one column can have, so a column that is chosen again moves to the end.
  const choose = (name: string, field: string): void =>
    onChoose({
      ...Object.fromEntries(Object.entries(chosen).filter(([other]) => other !== name)),
      [name]: (field || null) as Column['field'],
    })
  return (
    <Columns>
      {columns.map(({ name, field, language, sample }) => (
        <Select
          key={name}
          name={`column-${name}`}
          label={name}
          hint={joinFacts([language && languageName(language), sample])}
          options={[
            ['', t('import.notUsed')],
            ...fields.map((known) => [known, columnLabel(known, isOfTerms)] as const),
          ]}
          value={field ?? ''}
          onValue={(value) => choose(name, value)}
        />
      ))}
    </Columns>
  )
}

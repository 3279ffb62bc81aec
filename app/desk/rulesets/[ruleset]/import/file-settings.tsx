'use client'

import type { ReactNode } from 'react'
import { Choice, Select, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import type { DateOrder } from '@/lib/domain/dates/read-date'
import type { FileChoices } from '@/lib/domain/imports/choices'
import { COLUMN_FIELD_NAMES, COLUMN_FIELDS, type ColumnField } from '@/lib/domain/imports/columns'
import type { ReportedFile } from '@/lib/domain/imports/report'
import { describeFile, withoutFlags } from '@/lib/domain/imports/summary'
import { counted } from '@/lib/domain/text'
import type { Correcting } from './corrections'

const WARNINGS_SHOWN = 3
const FIELDS = [
  ['', 'Not used'] as const,
  ...COLUMN_FIELD_NAMES.map((field) => [field, COLUMN_FIELDS[field].label] as const),
]

/** One file: what was found in it, what to check, and how to read it differently. */
export function FileSettings({
  file,
  problem,
  preview,
  corrections,
  onCorrect,
}: Correcting & { file: ReportedFile; problem: string | null }): ReactNode {
  const { name, kind, columns } = file
  const own: FileChoices = corrections.perFile?.[name] ?? {}
  const choose = (change: FileChoices): void =>
    onCorrect({ perFile: { ...corrections.perFile, [name]: { ...own, ...change } } })
  const hiding = file.warnings.find(({ message }) => message.includes('--hidden'))
  const warnings = file.warnings.filter((warning) => warning !== hiding)

  return (
    <div className={layout.tight}>
      <p>
        <strong>{name}</strong>
        {problem ? '' : `: ${describeFile(file)}`}
      </p>
      {problem && (
        <Notice tone="bad" title="It cannot be imported yet" role="alert">
          {withoutFlags(problem)}
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice tone="warn" title="Worth checking">
          {warnings.slice(0, WARNINGS_SHOWN).map(({ line, message }) => (
            <p key={`${line}${message}`}>
              Line {line}: {withoutFlags(message)}
            </p>
          ))}
          {warnings.length > WARNINGS_SHOWN && (
            <p>{counted(warnings.length - WARNINGS_SHOWN, 'more is', 'more are')} under “To check” below.</p>
          )}
        </Notice>
      )}
      {(own.errata || warnings.some(({ message }) => message.includes('--as errata'))) && (
        <Choice
          name="errata"
          label="Import its errata instead of its questions"
          checked={own.errata ?? false}
          onChange={(event) => choose({ errata: event.target.checked })}
        />
      )}
      {(hiding || own.hidden) && (
        <Choice
          name="hidden"
          label="Import the hidden questions too"
          hint={hiding && withoutFlags(hiding.message)}
          checked={own.hidden ?? false}
          onChange={(event) => choose({ hidden: event.target.checked })}
        />
      )}
      {kind === 'faq' && (
        <details open={Boolean(problem) || columns !== undefined || own.statements || undefined}>
          <summary>
            {columns ? 'Columns' : 'How it is read'}
            <span className={layout.hidden}>: {name}</span>
          </summary>
          <div className={layout.stack}>
            {columns ? (
              <div className={layout.columns}>
                {columns.map((column) => (
                  <Select
                    key={column.name}
                    name={`column-${column.name}`}
                    label={column.name}
                    hint={column.sample}
                    options={FIELDS}
                    value={column.field ?? ''}
                    onChange={(event) =>
                      choose({
                        columns: {
                          ...without(own.columns, column.name),
                          [column.name]: (event.target.value || null) as ColumnField | null,
                        },
                      })
                    }
                  />
                ))}
              </div>
            ) : (
              <Choice
                name="statements"
                label="Statements are rulings too"
                hint="List items and paragraphs with a bold label, outside any question. Otherwise they are introductions."
                checked={own.statements ?? false}
                onChange={(event) => choose({ statements: event.target.checked })}
              />
            )}
            <div className={layout.columns}>
              {(own.dates || problem?.includes('date')) && (
                <Select
                  name="dates"
                  label="03/04/2005 is"
                  options={[
                    ['', 'Not known'],
                    ['dmy', '3 April: the day comes first'],
                    ['mdy', 'March 4: the month comes first'],
                  ]}
                  value={own.dates ?? ''}
                  onChange={(event) => choose({ dates: (event.target.value || undefined) as DateOrder | undefined })}
                />
              )}
              {preview.files.length > 1 && (
                <>
                  <Select
                    name="file-authority"
                    label="This file’s authority"
                    options={[['', 'As above'], ...preview.authorities]}
                    value={own.authority ?? ''}
                    onChange={(event) => choose({ authority: event.target.value || undefined })}
                  />
                  <TextField
                    name="file-date"
                    label="This file’s date"
                    defaultValue={own.date}
                    onBlur={({ target }) =>
                      target.value !== (own.date ?? '') && choose({ date: target.value || undefined })
                    }
                  />
                </>
              )}
            </div>
          </div>
        </details>
      )}
    </div>
  )
}

/** The latest choice wins a field that only one column can have, so a column that is chosen again moves to the end. */
function without(columns: FileChoices['columns'], name: string): FileChoices['columns'] {
  return Object.fromEntries(Object.entries(columns ?? {}).filter(([other]) => other !== name))
}

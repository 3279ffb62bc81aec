'use client'

import type { ReactNode } from 'react'
import { dateOrderOptions } from '@/components/ui/date-orders'
import { Choice, Select, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Columns, Stack, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import type { DateOrder } from '@/lib/domain/dates/read-date'
import type { FileChoices } from '@/lib/domain/imports/choices'
import type { ReportedFile } from '@/lib/domain/imports/report'
import { describeFile } from '@/lib/domain/imports/summary'
import { mentions, say, t } from '@/lib/domain/messages/message'
import type { ImportPreview } from '@/lib/server/imports/preview-import'
import { ColumnSelects } from './columns'
import type { Correcting } from './corrections'
import { EncodingSelect } from './encoding-select'

/** One file: what was found in it, what to check, and how to read it differently. */
export function FileSettings({
  file,
  details: { problem, chosen, entries },
  preview,
  corrections,
  onCorrect,
}: Correcting & { file: ReportedFile; details: ImportPreview['files'][number] }): ReactNode {
  const { name, kind, columns } = file
  const given = corrections.perFile?.[name] ?? {}
  // The controls also show what is kept from the file's last import.
  const choices: FileChoices = { ...chosen, ...given }
  const hasBullets = entries.some(
    ({ answer }, index) => !file.entries[index]?.question && answer.content[0]?.type === 'bulletList',
  )
  const isSplit = file.entries.some(
    (entry, index) =>
      entry.line === file.entries[index + 1]?.line && entries[index]?.original === entries[index + 1]?.original,
  )
  const choose = (change: FileChoices): void =>
    onCorrect({ perFile: { ...corrections.perFile, [name]: { ...given, ...change } } })
  const warns = (code: string): boolean => file.warnings.some((warning) => warning.code === code)

  return (
    <TightStack>
      <p>
        <strong>{name}</strong>
        {problem ? '' : `: ${describeFile(file)}`}
      </p>
      {problem && (
        <Notice tone="bad" title={t('import.cannotImportedYet')} role="alert">
          {say(problem)}
        </Notice>
      )}
      {file.remembered && (
        <Notice tone="info" title={t('import.rememberedTitle')}>
          {file.remembered.join('; ')}.
        </Notice>
      )}
      {kind === 'faq' && (file.errata || choices.errata === false) && (
        <Choice
          name="errata"
          label={t('import.importErrataToo')}
          checked={choices.errata !== false}
          onChange={(event) => choose({ errata: event.target.checked ? undefined : false })}
        />
      )}
      {columns && (hasBullets || isSplit || choices.bullets) && (
        <Choice
          name="bullets"
          {...labelAndHint('import.bullets')}
          checked={choices.bullets ?? isSplit}
          onChange={(event) => choose({ bullets: event.target.checked })}
        />
      )}
      {(warns('import.hiddenQuestions') || warns('import.hiddenLeftOut') || choices.hidden) && (
        <Choice
          name="hidden"
          label={t('import.importHidden')}
          checked={choices.hidden ?? false}
          onChange={(event) => choose({ hidden: event.target.checked })}
        />
      )}
      {file.encoding && (
        <details open={warns('import.doubtfulEncoding') || Boolean(choices.encoding) || undefined}>
          <summary>
            {t('import.encoding')}
            <span className={layout.hidden}>: {name}</span>
          </summary>
          <EncodingSelect
            value={choices.encoding}
            readAs={file.encoding}
            onChange={(encoding) => choose({ encoding })}
          />
        </details>
      )}
      {(kind === 'faq' || (problem && mentions(problem, 'import.date'))) && (
        <details
          open={
            Boolean(problem) || (columns !== undefined && preview.files.length === 1) || choices.statements || undefined
          }
        >
          <summary>
            {columns ? t('import.columns') : t('import.howRead')}
            <span className={layout.hidden}>: {name}</span>
          </summary>
          <Stack>
            {columns ? (
              <ColumnSelects
                columns={columns}
                isOfTerms={false}
                chosen={choices.columns}
                onChoose={(chosen) => choose({ columns: chosen })}
              />
            ) : (
              <Choice
                name="statements"
                {...labelAndHint('import.statementsRulingsToo')}
                checked={choices.statements ?? false}
                onChange={(event) => choose({ statements: event.target.checked })}
              />
            )}
            <Columns>
              {(choices.dates || (problem && mentions(problem, 'import.date'))) && (
                <Select
                  name="dates"
                  label={t('import.dateOrder')}
                  options={dateOrderOptions()}
                  value={choices.dates ?? ''}
                  onValue={(value) => choose({ dates: (value || undefined) as DateOrder | undefined })}
                />
              )}
              {preview.files.length > 1 && (
                <>
                  <Select
                    name="file-authority"
                    label={t('import.thisFilesAuthority')}
                    options={[['', t('import.asAbove')], ...preview.authorities]}
                    value={choices.authority ?? ''}
                    onValue={(value) => choose({ authority: value || undefined })}
                  />
                  <TextField
                    name="file-date"
                    label={t('import.thisFilesDate')}
                    defaultValue={choices.date}
                    onBlur={({ target }) =>
                      target.value !== (choices.date ?? '') && choose({ date: target.value || undefined })
                    }
                  />
                </>
              )}
            </Columns>
          </Stack>
        </details>
      )}
    </TightStack>
  )
}

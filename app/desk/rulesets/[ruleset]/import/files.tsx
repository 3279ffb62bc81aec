'use client'

import { type ReactNode, useState } from 'react'
import { Disclosure, Stack, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { ColumnSelects, columnsOfAll } from './columns'
import type { Correcting } from './corrections'
import { FileSettings } from './file-settings'

const PAGE_SIZE = 5

/** The import's files, a few at a time. Of many, those that cannot be imported or have warnings come first. */
export function Files(correcting: Correcting): ReactNode {
  const { preview, corrections, onCorrect } = correcting
  const { report, files: details } = preview
  const { leftOut = [] } = report
  const [number, setNumber] = useState(1)
  // Lists of terms and rules have parts of their own in the preview.
  const files = report.files.flatMap((file, index) =>
    details[index] && !file.terms && !file.rules ? { file, details: details[index], index } : [],
  )
  const urgency = ({ file, details }: (typeof files)[number]): number =>
    details.problem ? 2 : Math.sign(file.warnings.length)
  const isPaged = files.length > PAGE_SIZE
  const page = pageOf(isPaged ? files.toSorted((a, b) => urgency(b) - urgency(a)) : files, number, PAGE_SIZE)
  const each = (
    <>
      {page.items.map(({ file, details, index }) => (
        <FileSettings key={index} file={file} details={details} {...correcting} />
      ))}
      <Pager page={page} onTurn={setNumber} />
    </>
  )
  const columns = columnsOfAll(files.map(({ file }) => file))
  return (
    <>
      {isPaged ? (
        <TightStack>
          {columns.length > 0 && (
            <Disclosure summary={t('import.columnsOfAll')}>
              <ColumnSelects
                columns={columns}
                isOfTerms={false}
                chosen={corrections.columns}
                onChoose={(chosen) => onCorrect({ columns: chosen })}
              />
            </Disclosure>
          )}
          <Disclosure
            open={files.some(({ details }) => details.problem) || undefined}
            summary={t('import.manyFiles', { count: files.length })}
          >
            <Stack>{each}</Stack>
          </Disclosure>
        </TightStack>
      ) : (
        each
      )}
      {leftOut.length > 0 && (
        <Disclosure summary={t('import.filesLeftOut', { count: leftOut.length })}>
          <p className={`${layout.lines} ${layout.muted}`}>
            {leftOut.map(({ name, reason }) => `${name}: ${reason}`).join('\n')}
          </p>
        </Disclosure>
      )}
    </>
  )
}

'use client'

import { type ReactNode, useState } from 'react'
import { Disclosure, Muted } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import type { Correcting } from './corrections'
import { FileSettings } from './file-settings'

const PAGE_SIZE = 5

/** The import's files, a few at a time. Of many, those that cannot be imported or have warnings come first. */
export function Files(correcting: Correcting): ReactNode {
  const { report, files: details } = correcting.preview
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
  return (
    <>
      {isPaged && <Muted>{t('import.manyFiles', { count: files.length })}</Muted>}
      {page.items.map(({ file, details, index }) => (
        <FileSettings key={index} file={file} details={details} {...correcting} />
      ))}
      <Pager page={page} onTurn={setNumber} />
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

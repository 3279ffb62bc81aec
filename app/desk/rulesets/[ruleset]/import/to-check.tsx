import type { ReactNode } from 'react'
import { Notice } from '@/components/ui/notice'
import type { ReportedFile } from '@/lib/domain/imports/report'
import { t } from '@/lib/domain/messages/message'

const SHOWN = 5

/** The first warnings of all the files, which the preview leads with. */
export function ToCheck({ files }: { files: ReportedFile[] }): ReactNode {
  const warnings = files.flatMap(({ name, warnings }) =>
    warnings.map(({ line, message }) =>
      files.length > 1
        ? `${t('import.atLine', { file: name, line })} ${message}`
        : t('import.warningAtLine', { line, message }),
    ),
  )
  if (warnings.length === 0) return null
  return (
    <Notice tone="warn" title={t('import.worthChecking')}>
      {[...new Set(warnings.slice(0, SHOWN))].map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      {warnings.length > SHOWN && <p>{t('import.moreUnderCheck', { count: warnings.length - SHOWN })}</p>}
    </Notice>
  )
}

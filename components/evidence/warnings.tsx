import type { ReactNode } from 'react'
import type { Warning } from '@/lib/domain/evidence/citation-warnings'
import { t } from '@/lib/domain/messages/message'
import { deskPaths } from '../paths'
import { NewTabLink } from '../ui/layout'
import { Notice } from '../ui/notice'

export function CitationWarnings({ ruleset, warnings }: { ruleset: string; warnings: Warning[] }): ReactNode {
  return warnings.map(({ kind, message, evidence }) => (
    <Notice key={message} tone="warn" title={t(`evidenceTitle.${kind}`)}>
      <p>
        {message}{' '}
        {evidence && <NewTabLink href={deskPaths.item(ruleset, evidence)}>{t('evidence.readLaterMessage')}</NewTabLink>}
      </p>
    </Notice>
  ))
}

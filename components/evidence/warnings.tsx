import type { ReactNode } from 'react'
import type { Warning } from '@/lib/domain/evidence/citation-warnings'
import { labels, t } from '@/lib/domain/messages/message'
import { deskPaths } from '../paths'
import { Notice } from '../ui/notice'

const TITLES: Record<Warning['kind'], string> = labels('evidenceTitle.', ['wrote-again', 'other-game', 'own-authority'])

export function CitationWarnings({ ruleset, warnings }: { ruleset: string; warnings: Warning[] }): ReactNode {
  return warnings.map(({ kind, message, evidence }) => (
    <Notice key={message} tone="warn" title={TITLES[kind]}>
      <p>
        {message}{' '}
        {evidence && (
          <a href={deskPaths.item(ruleset, evidence)} target="_blank" rel="noopener">
            {t('evidence.readLaterMessage')}
          </a>
        )}
      </p>
    </Notice>
  ))
}

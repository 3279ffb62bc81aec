import type { ReactNode } from 'react'
import type { Warning } from '@/lib/domain/evidence/citation-warnings'
import { t } from '@/lib/domain/messages/message'
import { deskPaths } from '../paths'
import { Notice } from '../ui/notice'

const TITLES: Record<Warning['kind'], string> = {
  'wrote-again': t('evidence.authorWroteAgain'),
  'other-game': t('evidence.anotherGameEdition'),
  'own-authority': t('evidence.noOutsideSource'),
}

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

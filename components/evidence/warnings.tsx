import type { ReactNode } from 'react'
import type { Warning } from '@/lib/domain/evidence/citation-warnings'
import { deskPaths } from '../paths'
import { Notice } from '../ui/notice'

const TITLES: Record<Warning['kind'], string> = {
  'wrote-again': 'The author wrote again',
  'other-game': 'Another game or edition',
  'own-authority': 'No outside source',
}

export function CitationWarnings({ ruleset, warnings }: { ruleset: string; warnings: Warning[] }): ReactNode {
  return warnings.map(({ kind, message, evidence }) => (
    <Notice key={message} tone="warn" title={TITLES[kind]}>
      <p>
        {message}{' '}
        {evidence && (
          <a href={deskPaths.item(ruleset, evidence)} target="_blank" rel="noopener">
            Read the later message
          </a>
        )}
      </p>
    </Notice>
  ))
}

'use client'

import { createContext, type MouseEvent, type ReactNode, useContext, useEffect, useRef } from 'react'
import { type Code, t } from '@/lib/domain/messages/message'
import type { Problem } from '@/lib/domain/refusal'
import type { Failure } from '@/lib/web/forms/action'
import { NewTabLink } from './layout'
import layout from './layout.module.css'
import { Notice } from './notice'

/** What the last refusal said, for the fields below to show. */
export const Problems = createContext<Problem<string>[]>([])

function concerns(problem: Problem<string>, name: string): boolean {
  return problem.field === name || problem.field.startsWith(`${name}.`)
}

export function useProblem(name: string): string | undefined {
  return useContext(Problems).find((problem) => concerns(problem, name))?.message
}

/** The request got no result, but what it sent is stored or will be. */
const WORK_IS_KEPT: Code[] = ['common.sentBeforeStored', 'job.resumesLater']

/** Someone else has changed what the page shows. A new tab has their change, and this one keeps what was typed. */
const OUTDATED_PAGE: Code[] = [
  'common.changedMeanwhile',
  'proposal.hasChangedAgain',
  'proposal.someoneElseEdited',
  'proposal.wrongVersion',
  'release.someoneElseSaved',
  'translation.savedMeanwhile',
  'translation.translatedMeanwhile',
]

/** Takes focus when it appears, and links to each field at fault. */
export function ErrorSummary({ failure }: { failure: Failure | null }): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (failure) box.current?.focus()
  }, [failure])
  if (!failure) return null

  function goTo(event: MouseEvent, problem: Problem<string>): void {
    event.preventDefault()
    const fields = box.current?.parentElement?.querySelectorAll<HTMLElement>('[data-field]') ?? []
    const field = [...fields].findLast(({ dataset }) => concerns(problem, dataset.field ?? ''))
    field?.scrollIntoView()
    field?.querySelector<HTMLElement>('[contenteditable], input:not([type=hidden]), textarea, select')?.focus()
  }

  const isSafe = failure.detail !== undefined && WORK_IS_KEPT.includes(failure.detail.code)
  const problems = failure.problems.length > 0 ? failure.problems : [{ field: '', message: failure.message }]
  return (
    <Notice
      ref={box}
      tone={isSafe ? 'info' : 'bad'}
      title={isSafe ? t('ui.nothingIsLost') : t('ui.problem')}
      role="alert"
      tabIndex={-1}
    >
      <ul className={`${layout.bare} ${layout.tight}`}>
        {problems.map((problem) => (
          <li key={problem.field + problem.message}>
            {problem.field ? (
              <a href={`#${problem.field}`} onClick={(event) => goTo(event, problem)}>
                {problem.message}
              </a>
            ) : (
              problem.message
            )}
          </li>
        ))}
      </ul>
      {failure.code === 'conflict' && failure.detail && OUTDATED_PAGE.includes(failure.detail.code) && (
        <NewTabLink href={location.pathname}>{t('ui.openAgain')}</NewTabLink>
      )}
    </Notice>
  )
}

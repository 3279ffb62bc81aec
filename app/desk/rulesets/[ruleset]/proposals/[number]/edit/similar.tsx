'use client'

import { type ReactNode, useEffect, useState } from 'react'
import { paths } from '@/components/paths'
import type { Found } from '@/components/picker/use-search'
import { useSearch } from '@/components/picker/use-search'
import { Prose } from '@/components/richtext/prose'
import { StackedButton } from '@/components/ui/button'
import { callAction } from '@/components/ui/call-action'
import { Disclosure, Muted, NewTabLink, Stack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { hasText } from '@/lib/domain/live/fields'
import { t } from '@/lib/domain/messages/message'
import { typedIn } from '@/lib/domain/richtext/node-rules'
import type { Wording } from '@/lib/domain/rulings/content'
import { listed, shorten } from '@/lib/domain/text'
import type { DraftOverlap } from '@/lib/server/review/find-draft-overlaps'
import { draftOverlapsAction } from './actions'
import { useEditorContext } from './context'

const DEBOUNCE_MS = 500
/** The start of an answer says enough of its subject. */
const ANSWER_LENGTH = 3000

interface Props {
  /** The change's key. */
  change: string
  /** The ruling that is amended, if one is. */
  self?: string
  wording: Wording
  overlaps: DraftOverlap[]
}

/** The published rulings that may already answer a draft's question, and those that are only like it. */
export function useAlike(wording: Wording, self?: string): { overlaps: DraftOverlap[]; similar: Found[] } {
  const { ruleset } = useEditorContext()
  const [initialQuestion] = useState(self ? wording.question : null)
  const question = wording.question === initialQuestion && self ? '' : (wording.question ?? '')
  const overlaps = useOverlaps(ruleset, self && !question ? null : wording, self)
  const similar = useSearch(ruleset, question, { limit: 3 })?.filter(
    ({ id }) => id !== self && !overlaps.some((other) => other.id === id),
  )
  return { overlaps, similar: similar ?? [] }
}

/** Shows the likeliest overlap with its answer, and folds the others away. */
export function Overlapping({ change, self, wording, overlaps }: Props): ReactNode {
  const { headlines, amendInstead, colleagues } = useEditorContext()
  const show = ({ id, question: asked, authority, answer }: DraftOverlap): ReactNode => (
    <Notice key={id} title={t('editor.mayAnswerAlready', { id, authority })}>
      {asked && <NewTabLink href={paths.ruling(id)}>{asked}</NewTabLink>}
      <Prose text={answer} />
      {/* One that the draft names is already linked, amended or superseded by it. */}
      {!self && !(id in headlines) && colleagues.length > 0 && (
        <Muted>{t('editor.amendInsteadWaits', { names: listed(colleagues) })}</Muted>
      )}
      {!self && !(id in headlines) && (
        <StackedButton
          disabled={colleagues.length > 0}
          onClick={() =>
            confirm(t('editor.amendInsteadQuestion', { id, isAnswered: hasText(wording.answer) })) &&
            amendInstead(change, id)
          }
        >
          {t('editor.amendThatInstead')}
        </StackedButton>
      )}
    </Notice>
  )
  return (
    <>
      {overlaps.slice(0, 1).map(show)}
      {overlaps.length > 1 && (
        <Disclosure summary={t('editor.moreMayAnswer', { count: overlaps.length - 1 })}>
          <Stack>{overlaps.slice(1).map(show)}</Stack>
        </Disclosure>
      )}
    </>
  )
}

export function SimilarRulings({ similar }: { similar: Found[] }): ReactNode {
  if (similar.length === 0) return null
  return (
    <div className={`${layout.tight} ${layout.muted}`}>
      <p className={layout.label}>{t('editor.similarRulings')}</p>
      {similar.map(({ id, question, snippet }) => (
        <NewTabLink key={id} href={paths.ruling(id)}>
          {id}: {shorten(question ?? snippet, 90)}
        </NewTabLink>
      ))}
    </div>
  )
}

/** Asks a moment after typing stops. Where there is a question only that counts, so nothing moves while the answer is written. */
function useOverlaps(ruleset: string, wording: Wording | null, self?: string): DraftOverlap[] {
  const [found, setFound] = useState<DraftOverlap[]>([])
  const question = wording?.question?.trim() ?? ''
  const answer = wording && !question ? typedIn(wording.answer).join(' ').slice(0, ANSWER_LENGTH) : ''
  const asked = question || answer ? JSON.stringify({ ruleset, self, question, answer, terms: wording?.terms }) : null
  useEffect(() => {
    if (!asked) return setFound([])
    let isStale = false
    const timer = setTimeout(async () => {
      const result = await callAction(() => draftOverlapsAction(JSON.parse(asked)))
      if (!isStale) setFound(result.ok ? result.value : [])
    }, DEBOUNCE_MS)
    return () => {
      isStale = true
      clearTimeout(timer)
    }
  }, [asked])
  return found
}

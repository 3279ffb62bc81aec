'use client'

import { type ReactNode, type Ref, useState } from 'react'
import { Button } from '@/components/ui/button'
import { TextArea } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { WRITING_COSTS_VOTE } from '@/lib/domain/council/blockers'
import { describeFindings, FINDING_LABELS, type TriageChoice } from '@/lib/domain/review/triage'
import { listed } from '@/lib/domain/text'
import type { FormAction } from '@/lib/web/forms/action'
import { finishTriageAction } from '../actions'
import type { Choices, Item } from './choices'

interface Props {
  ref: Ref<HTMLHeadingElement>
  ruleset: string
  items: Item[]
  choices: Choices
  costsVote: boolean
  onForget(ids: string[]): void
}

/** Sums up the findings of every page and queue, and sends them. */
export function Outcome({ ref, ruleset, items, choices, costsVote, onForget }: Props): ReactNode {
  const [dropped, setDropped] = useState('')
  const all = Object.values(choices)
  const findings = all.map(({ finding }) => finding)
  const isPublic = ({ ruling }: TriageChoice): boolean =>
    items.some(({ id, isUnderReview }) => id === ruling && isUnderReview)
  const reaffirmed = all
    .filter((choice) => choice.finding === 'unrelated' && isPublic(choice))
    .map(({ ruling }) => ruling)
  const needsVote = reaffirmed.length > 0 || findings.some((finding) => finding !== 'unrelated')
  const send: FormAction = async (form) => {
    const result = await finishTriageAction(ruleset, all, form)
    if (result.ok) onForget(Object.keys(choices))
    if (result.ok || result.code !== 'conflict') return result
    const stale = result.problems.map(({ field }) => field.replace('choices.', ''))
    onForget(stale)
    setDropped(
      `${result.message} ${stale.length > 1 ? 'Those findings were' : 'That finding was'} taken out, and nothing was sent yet.`,
    )
    return { ok: true, value: {} }
  }

  return (
    <section className={layout.card} aria-labelledby="outcome">
      <h2 id="outcome" ref={ref} tabIndex={-1}>
        Outcome
      </h2>
      {dropped && (
        <Notice tone="warn" role="alert">
          {dropped}
        </Notice>
      )}
      {all.length === 0 ? (
        <p>Your findings become one proposal. This browser keeps them until you send it, so you can take your time.</p>
      ) : (
        <Form action={send}>
          <p>
            <strong>{describeFindings(findings)}.</strong>{' '}
            {findings.includes('unrelated') && 'Unrelated flags are dismissed with no vote. '}
            {reaffirmed.length > 0 &&
              `Readers see ${listed(reaffirmed)} as under review, so the council is asked to reaffirm. `}
            {findings.includes('amend') && 'You write the amendments next, and then submit. '}
            {needsVote && costsVote && WRITING_COSTS_VOTE}
          </p>
          {needsVote && (
            <TextArea name="reason" label="Reason (optional)" hint="The council and readers see it." rows={2} />
          )}
          <Submit>
            {findings.includes('amend') ? 'Make the draft' : needsVote ? 'Send to the council' : 'Dismiss the flags'}
          </Submit>
          <details>
            <summary>Every finding</summary>
            <ul className={layout.rows}>
              {all.map(({ ruling, finding, erratum, reason }) => (
                <li key={ruling} className={layout.spread}>
                  {[ruling, FINDING_LABELS[finding], erratum, reason].filter(Boolean).join(' · ')}
                  <Button look="quiet" aria-label={`Undo: ${ruling}`} onClick={() => onForget([ruling])}>
                    Undo
                  </Button>
                </li>
              ))}
            </ul>
            <Button
              look="quiet"
              onClick={() => confirm('Forget all of these findings?') && onForget(Object.keys(choices))}
            >
              Undo all
            </Button>
          </details>
        </Form>
      )}
    </section>
  )
}

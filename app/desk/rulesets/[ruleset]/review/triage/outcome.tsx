'use client'

import { type ReactNode, type Ref, useState } from 'react'
import { Button } from '@/components/ui/button'
import { joinFacts } from '@/components/ui/facts'
import { TextArea } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Card, Disclosure, RowList, SpreadItem } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { t } from '@/lib/domain/messages/message'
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
  const sendLabel = needsVote ? t('review.sendCouncil') : t('review.dismissTheFlags')
  const remarks = [
    findings.includes('unrelated') && t('review.unrelatedFlagsDismissed'),
    reaffirmed.length > 0 && t('review.readersSeeUnderReview', { reaffirmed: listed(reaffirmed) }),
    findings.includes('amend') && t('review.youWriteAmendments'),
    needsVote && costsVote && t('council.writingCostsVote'),
  ]
  const send: FormAction = async (form) => {
    const result = await finishTriageAction(ruleset, all, form)
    if (result.ok) onForget(Object.keys(choices))
    if (result.ok || result.code !== 'conflict') return result
    const stale = result.problems.map(({ field }) => field.replace('choices.', ''))
    onForget(stale)
    setDropped(t('review.thoseFindingsWere', { message: result.message, count: stale.length }))
    return { ok: true, value: {} }
  }

  return (
    <Card aria-labelledby="outcome">
      <h2 id="outcome" ref={ref} tabIndex={-1}>
        {t('review.outcome')}
      </h2>
      {dropped && (
        <Notice tone="warn" role="alert">
          {dropped}
        </Notice>
      )}
      {all.length === 0 ? (
        <p>{t('review.yourFindingsBecome')}</p>
      ) : (
        <Form action={send}>
          <p>
            <strong>{describeFindings(findings)}.</strong> {remarks.filter(Boolean).join(' ')}
          </p>
          {needsVote && <TextArea name="reason" {...labelAndHint('review.reasonOptional')} rows={2} />}
          <Submit>{findings.includes('amend') ? t('review.makeTheDraft') : sendLabel}</Submit>
          <Disclosure summary={t('review.everyFinding')}>
            <RowList>
              {all.map(({ ruling, finding, erratum, reason }) => (
                <SpreadItem key={ruling}>
                  {joinFacts([ruling, FINDING_LABELS[finding], erratum, reason])}
                  <Button
                    look="quiet"
                    aria-label={t('review.undoRuling', { ruling })}
                    onClick={() => onForget([ruling])}
                  >
                    {t('review.undo')}
                  </Button>
                </SpreadItem>
              ))}
            </RowList>
            <Button look="quiet" onClick={() => confirm(t('review.forgetAllThese')) && onForget(Object.keys(choices))}>
              {t('review.undoAll')}
            </Button>
          </Disclosure>
        </Form>
      )}
    </Card>
  )
}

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
import { describePairFindings } from '@/lib/domain/review/overlaps/findings'
import { describeFindings } from '@/lib/domain/review/triage'
import { listed } from '@/lib/domain/text'
import type { FormAction } from '@/lib/web/forms/action'
import { finishTriageAction } from '../actions'
import { type Choices, useStored } from './choices'
import { describeChoice } from './picks'

interface Props {
  ref: Ref<HTMLHeadingElement>
  ruleset: string
  /** The name under which the browser keeps the findings. */
  storageKey: string
  /** The ids of all rulings that readers see as under review, since a finding may be of another page. */
  underReview: string[]
  choices: Choices
  costsVote: boolean
  onForget(keys: string[]): void
}

/** Sums up the findings of every page and queue, and sends them. */
export function Outcome({ ref, ruleset, storageKey, underReview, choices, costsVote, onForget }: Props): ReactNode {
  const [dropped, setDropped] = useState('')
  const [reason, setReason] = useStored(`${storageKey} reason`)
  const all = Object.values(choices).filter((choice) => 'ruling' in choice)
  const pairs = Object.values(choices).filter((choice) => 'rulings' in choice)
  const findings = all.map(({ finding }) => finding)
  const reaffirmed = all
    .filter((choice) => choice.finding === 'unrelated' && underReview.includes(choice.ruling))
    .map(({ ruling }) => ruling)
  const partsPair = all.some(
    ({ finding, flags }) => finding === 'unrelated' && flags.some((key) => key.startsWith('reworded:')),
  )
  const needsVote =
    partsPair || reaffirmed.length > 0 || Object.values(choices).some(({ finding }) => finding !== 'unrelated')
  const sendLabel = needsVote ? t('review.sendCouncil') : t('review.dismissTheFlags', { hasPairs: pairs.length > 0 })
  const sums = [
    ...(all.length > 0 ? [describeFindings(findings)] : []),
    ...(pairs.length > 0 ? [describePairFindings(pairs.map(({ finding }) => finding))] : []),
  ]
  const remarks = [
    findings.includes('unrelated') && t('review.unrelatedFlagsDismissed'),
    pairs.some(({ finding }) => finding === 'unrelated') && t('overlap.unrelatedRemembered'),
    partsPair && t('overlap.linkIsRemoved'),
    reaffirmed.length > 0 && t('review.readersSeeUnderReview', { reaffirmed: listed(reaffirmed) }),
    findings.includes('amend') && t('review.youWriteAmendments'),
    needsVote && costsVote && t('council.writingCostsVote'),
  ]
  const send: FormAction = async (form) => {
    const result = await finishTriageAction(ruleset, { choices: all, pairs }, form)
    if (result.ok) {
      onForget(Object.keys(choices))
      setReason('')
    }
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
      {sums.length === 0 ? (
        <p>{t('review.yourFindingsBecome')}</p>
      ) : (
        <Form action={send}>
          <p>
            <strong>{sums.map((sum) => `${sum}.`).join(' ')}</strong> {remarks.filter(Boolean).join(' ')}
          </p>
          {needsVote && (
            <TextArea
              name="reason"
              {...labelAndHint('review.reasonOptional')}
              rows={2}
              value={reason}
              onValue={setReason}
            />
          )}
          <Submit>{findings.includes('amend') ? t('review.makeTheDraft') : sendLabel}</Submit>
          <Disclosure summary={t('review.everyFinding')}>
            <RowList>
              {Object.entries(choices).map(([key, choice]) => {
                const label = 'ruling' in choice ? choice.ruling : listed(choice.rulings)
                const details = 'ruling' in choice ? [choice.erratum, choice.reason] : []
                return (
                  <SpreadItem key={key}>
                    {joinFacts([label, describeChoice(choice), ...details])}
                    <Button
                      look="quiet"
                      aria-label={t('review.undoRuling', { ruling: label })}
                      onClick={() => onForget([key])}
                    >
                      {t('review.undo')}
                    </Button>
                  </SpreadItem>
                )
              })}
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

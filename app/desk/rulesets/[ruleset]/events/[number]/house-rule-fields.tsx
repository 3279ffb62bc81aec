'use client'

import type { ReactNode } from 'react'
import { RulingPicker } from '@/components/picker/ruling-picker'
import { Button } from '@/components/ui/button'
import { FieldGroup, Select, TextArea } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Card } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import type { HouseRule } from '@/lib/domain/ledger/pack-schema'
import { t } from '@/lib/domain/messages/message'
import { VERDICT_LABELS } from '@/lib/domain/rulings/labels'

export interface DraftRule extends Omit<HouseRule, 'number'> {
  number?: number
  key: number
  /** The question of the ruling that it overrides. */
  subject: string
}

interface Props {
  ruleset: string
  release: string
  index: number
  rule: DraftRule
  onChange(fields: Partial<DraftRule>): void
  onRemove(): void
}

export function HouseRuleFields({ ruleset, release, index, rule, onChange, onRemove }: Props): ReactNode {
  const field = (name: string): string => `houseRules.${index}.${name}`
  return (
    <Card aria-label={t('events.houseRuleNumber', { index: index + 1 })}>
      <div className={layout.spread}>
        <h3>{t('events.houseRuleNumber', { index: index + 1 })}</h3>
        <Button look="quiet" aria-label={t('events.removeHouseRule', { index: index + 1 })} onClick={onRemove}>
          {t('events.remove')}
        </Button>
      </div>
      <FieldGroup
        name={field('overrides')}
        label={rule.overrides ? t('events.itOverrides') : t('events.addsRulingsUnless')}
      >
        {rule.overrides ? (
          <p>
            <strong>{rule.overrides}</strong>: {rule.subject}{' '}
            <Button look="quiet" onClick={() => onChange({ overrides: null })}>
              {t('events.overrideNothing')}
            </Button>
          </p>
        ) : (
          <RulingPicker
            ruleset={ruleset}
            release={release}
            label={t('events.rulingToOverride')}
            onPick={({ id, question, snippet }) => onChange({ overrides: id, subject: question ?? snippet })}
          />
        )}
      </FieldGroup>
      <TextArea
        name={field('question')}
        label={t('events.questionHeadingOptional')}
        hint={rule.overrides && t('events.leftEmptyRulings')}
        rows={1}
        value={rule.question}
        onValue={(value) => onChange({ question: value })}
      />
      <TextArea
        name={field('text')}
        {...labelAndHint('events.theRule')}
        value={rule.text}
        onValue={(value) => onChange({ text: value })}
      />
      <Select
        name={field('verdict')}
        label={t('events.verdict')}
        options={[['', t('events.none')], ...Object.entries(VERDICT_LABELS)]}
        value={rule.verdict ?? ''}
        onValue={(value) => onChange({ verdict: (value || null) as DraftRule['verdict'] })}
      />
    </Card>
  )
}

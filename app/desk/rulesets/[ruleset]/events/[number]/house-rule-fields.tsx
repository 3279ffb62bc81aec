'use client'

import type { ReactNode } from 'react'
import { RulingPicker } from '@/components/picker/ruling-picker'
import { Button } from '@/components/ui/button'
import { FieldGroup, Select, TextArea } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import type { HouseRule } from '@/lib/domain/ledger/pack-schema'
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
    <section className={layout.card} aria-label={`House rule ${index + 1}`}>
      <div className={layout.spread}>
        <h3>House rule {index + 1}</h3>
        <Button look="quiet" aria-label={`Remove house rule ${index + 1}`} onClick={onRemove}>
          Remove
        </Button>
      </div>
      <FieldGroup
        name={field('overrides')}
        label={rule.overrides ? 'It overrides' : 'It adds to the rulings, unless you choose one to override'}
      >
        {rule.overrides ? (
          <p>
            <strong>{rule.overrides}</strong>: {rule.subject}{' '}
            <Button look="quiet" onClick={() => onChange({ overrides: null })}>
              Override nothing
            </Button>
          </p>
        ) : (
          <RulingPicker
            ruleset={ruleset}
            release={release}
            label="Ruling to override"
            onPick={({ id, question, snippet }) => onChange({ overrides: id, subject: question ?? snippet })}
          />
        )}
      </FieldGroup>
      <TextArea
        name={field('question')}
        label="Question or heading (optional)"
        hint={rule.overrides && 'Left empty, it is that ruling’s question.'}
        rows={1}
        value={rule.question}
        onChange={(event) => onChange({ question: event.target.value })}
      />
      <TextArea
        name={field('text')}
        label="The rule"
        hint="Plain text. Each line is a paragraph."
        value={rule.text}
        onChange={(event) => onChange({ text: event.target.value })}
      />
      <Select
        name={field('verdict')}
        label="Verdict"
        options={[['', 'None'], ...Object.entries(VERDICT_LABELS)]}
        value={rule.verdict ?? ''}
        onChange={(event) => onChange({ verdict: (event.target.value || null) as DraftRule['verdict'] })}
      />
    </section>
  )
}

'use client'

import type { ReactNode } from 'react'
import { Select, TextField } from '@/components/ui/fields'
import { Columns } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { whyFailing } from '@/lib/domain/mechanics/decide'
import type { DecisionLogic, Example } from '@/lib/domain/mechanics/decision'
import type { Compiled } from '@/lib/domain/mechanics/expression'
import { choicesOf, type Input, readValue, type Value, valueIn, writeValue } from '@/lib/domain/mechanics/values'
import { t } from '@/lib/domain/messages/message'
import { ParsedField } from '../parsed-field'

interface Props {
  name: string
  decision: DecisionLogic
  compiled: Compiled[]
  example: Example
  onChange(example: Example): void
}

export function ExampleFields({ name, decision, compiled, example, onChange }: Props): ReactNode {
  const failure = whyFailing(decision, example, compiled)
  const field = (list: 'inputs' | 'expected', part: Input): ReactNode => (
    <ValueField
      key={part.name + part.type}
      name={`${name}.${list}.${part.name}`}
      part={part}
      value={valueIn(example[list], part.name)}
      onChange={(value) => {
        const { [part.name]: _old, ...others } = example[list]
        onChange({ ...example, [list]: value === null ? others : { ...others, [part.name]: value } })
      }}
    />
  )
  return (
    <>
      <TextField
        name={`${name}.label`}
        label={t('mechanics.whatShowsOptional')}
        maxLength={200}
        value={example.label}
        onValue={(value) => onChange({ ...example, label: value })}
      />
      <p className={layout.label}>{t('mechanics.given')}</p>
      <Columns>{decision.inputs.map((input) => field('inputs', input))}</Columns>
      <p className={layout.label}>{t('mechanics.expectedEmptyOne')}</p>
      <Columns>
        {decision.outputs.map((output, index) => {
          const state = compiled[index]
          return state && 'type' in state && field('expected', { ...output, type: state.type, choices: [] })
        })}
      </Columns>
      <Notice tone={failure ? 'bad' : 'good'}>
        {failure ? t('mechanics.itFails', { failure }) : t('mechanics.itPasses')}
      </Notice>
    </>
  )
}

interface ValueFieldProps {
  name: string
  part: Input
  value: Value | undefined
  onChange(value: Value | null): void
}

function ValueField({ name, part, value, onChange }: ValueFieldProps): ReactNode {
  const parse = (text: string): Value | null | undefined => (text === '' ? null : readValue(part.type, text))
  const common = { name, label: part.label || part.name, value: writeValue(value) }
  return choicesOf(part).length > 0 ? (
    <Select {...common} options={[['', ''], ...choicesOf(part)]} onValue={(value) => onChange(parse(value) ?? null)} />
  ) : (
    <ParsedField
      {...common}
      parse={parse}
      fault={t('mechanics.mustNumber', { label: common.label })}
      onChange={onChange}
    />
  )
}

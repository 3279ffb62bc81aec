'use client'

import { type ReactNode, useMemo } from 'react'
import { Select, TextArea, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Columns } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { compileDecision } from '@/lib/domain/mechanics/decide'
import { type DecisionLogic, INPUT_TYPES, MAX_EXPRESSION, MAX_PARTS, NAME } from '@/lib/domain/mechanics/decision'
import { freeName, withLabel, withPart } from '@/lib/domain/mechanics/edit-decision'
import type { Input } from '@/lib/domain/mechanics/values'
import { msg, say, t } from '@/lib/domain/messages/message'
import { ParsedField } from '../parsed-field'
import { ExampleFields } from './example-fields'
import { PartList } from './part-list'

interface Props {
  name: string
  decision: DecisionLogic
  onChange(decision: DecisionLogic): void
}

export function DecisionFields({ name, decision, onChange }: Props): ReactNode {
  const { inputs, outputs, examples } = decision
  const compiled = useMemo(() => compileDecision(decision), [decision])
  const naming = <Part extends { name: string; label: string }>(
    at: string,
    part: Part,
    set: (part: Part) => void,
  ): ReactNode => (
    <Columns>
      <TextField
        name={`${at}.label`}
        label={t('mechanics.whatReadersSee')}
        maxLength={200}
        value={part.label}
        onValue={(value) => set(withLabel(decision, part, value))}
      />
      <ParsedField
        name={`${at}.name`}
        label={t('mechanics.nameInExpressions')}
        value={part.name}
        parse={(text) =>
          NAME.test(text) && [...inputs, ...outputs].every((other) => other === (part as object) || other.name !== text)
            ? text
            : undefined
        }
        fault={t('mechanics.noTwoCan', { nameRule: msg('mechanics.nameUpLetters') })}
        onChange={(text) => set({ ...part, name: text })}
      />
    </Columns>
  )

  return (
    <>
      <PartList
        name={`${name}.inputs`}
        kind="input"
        parts={inputs}
        max={MAX_PARTS}
        onAdd={() =>
          onChange({
            ...decision,
            inputs: [...inputs, { name: freeName(decision, 'input'), label: '', type: 'int', choices: [] }],
          })
        }
        onRemove={(index) => onChange(withPart(decision, 'inputs', index, null))}
      >
        {(input, index) => {
          const at = `${name}.inputs.${index}`
          const set = (edited: Input): void => onChange(withPart(decision, 'inputs', index, edited))
          return (
            <>
              {naming(at, input, set)}
              <Select
                name={`${at}.type`}
                label={t('mechanics.type')}
                options={Object.entries(INPUT_TYPES)}
                value={input.type}
                onValue={(value) => set({ ...input, type: value as Input['type'], choices: [] })}
              />
              {input.type === 'string' && (
                <ParsedField
                  name={`${at}.choices`}
                  {...labelAndHint('mechanics.choices')}
                  value={input.choices.join(', ')}
                  parse={(text) => [...new Set(text.split(',').map((choice) => choice.trim()))].filter(Boolean)}
                  fault=""
                  onChange={(choices) => set({ ...input, choices })}
                />
              )}
            </>
          )
        }}
      </PartList>
      <PartList
        name={`${name}.outputs`}
        kind="output"
        parts={outputs}
        max={MAX_PARTS}
        onAdd={() =>
          onChange({
            ...decision,
            outputs: [...outputs, { name: freeName(decision, 'output'), label: '', expression: '' }],
          })
        }
        onRemove={(index) => onChange(withPart(decision, 'outputs', index, null))}
      >
        {(output, index) => {
          const at = `${name}.outputs.${index}`
          const state = compiled[index]
          const set = (edited: typeof output): void => onChange(withPart(decision, 'outputs', index, edited))
          const known = [...inputs, ...outputs.slice(0, index)].map((part) => part.name).join(', ')
          return (
            <>
              {naming(at, output, set)}
              <TextArea
                name={`${at}.expression`}
                label={t('mechanics.expression')}
                rows={2}
                maxLength={MAX_EXPRESSION}
                spellCheck={false}
                autoCapitalize="off"
                hint={t('mechanics.celSuchDice', { known: known || t('mechanics.theInputs') })}
                value={output.expression}
                onValue={(value) => set({ ...output, expression: value })}
              />
              {output.expression !== '' && state && 'fault' in state && <Notice tone="bad">{say(state.fault)}</Notice>}
            </>
          )
        }}
      </PartList>
      <PartList
        name={`${name}.examples`}
        kind="example"
        parts={examples}
        max={MAX_PARTS}
        onAdd={() =>
          onChange({
            ...decision,
            examples: [...examples, { label: '', inputs: { ...examples.at(-1)?.inputs }, expected: {} }],
          })
        }
        onRemove={(index) => onChange({ ...decision, examples: examples.toSpliced(index, 1) })}
      >
        {(example, index) => (
          <ExampleFields
            name={`${name}.examples.${index}`}
            {...{ decision, compiled, example }}
            onChange={(edited) => onChange({ ...decision, examples: examples.with(index, edited) })}
          />
        )}
      </PartList>
    </>
  )
}

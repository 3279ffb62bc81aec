import { z } from 'zod'
import { line, requiredLine, zodError } from '../input'
import { labels, t } from '../messages/message'
import { MAX_TEXT } from './values'

export const INPUT_TYPES = labels('inputType.', ['int', 'double', 'bool', 'string'])

// These bound the work of a decision, which any reader can run.
export const MAX_PARTS = 20
export const MAX_EXPRESSION = 1000
export const NAME = /^[a-zA-Z]\w{0,39}$/
const NAME_RULE = zodError('mechanics.nameUpLetters')

const name = z.string().regex(NAME, NAME_RULE)
const label = line('label.label', 200).default('')
const values = z
  .record(name, z.union([z.number(), z.boolean(), line('label.value', MAX_TEXT)]))
  .refine(
    (given) => Object.keys(given).length <= MAX_PARTS,
    zodError('mechanics.exampleMostInputs', { max: MAX_PARTS }),
  )
const some = <Part extends z.ZodType>(part: Part, list: string): z.ZodArray<Part> =>
  z.array(part).max(MAX_PARTS, zodError('mechanics.decisionMost', { max: MAX_PARTS, list }))

/** Checks only the shape. `decisionFaults` says whether it works. */
export const decisionSchema = z.strictObject({
  inputs: some(
    z.strictObject({
      name,
      label,
      type: z.enum(['int', 'double', 'bool', 'string']).describe('Its type in CEL.'),
      choices: some(requiredLine('label.choice', 100), 'choices').default([]).describe('What a string can be.'),
    }),
    'inputs',
  ),
  outputs: some(
    z.strictObject({
      name,
      label,
      expression: line('label.expression', MAX_EXPRESSION).describe('In CEL, of the inputs and the outputs above it.'),
    }),
    'outputs',
  ),
  examples: some(z.strictObject({ label, inputs: values, expected: values }), 'examples'),
})

/** A small calculation that a ruling carries. */
export type DecisionLogic = z.output<typeof decisionSchema>
export type Example = DecisionLogic['examples'][number]

export const NO_DECISION: DecisionLogic = { inputs: [], outputs: [], examples: [] }

export function isBlank({ inputs, outputs, examples }: DecisionLogic): boolean {
  return inputs.length + outputs.length + examples.length === 0
}

/** Gives a decision with every field in a fixed order. */
export function inOrder(decision: DecisionLogic): DecisionLogic {
  const { inputs, outputs, examples } = decisionSchema.parse(decision)
  const pick = (given: Example['inputs'], parts: { name: string }[]): Example['inputs'] =>
    Object.fromEntries(parts.flatMap((part) => Object.entries(given).filter(([key]) => key === part.name)))
  const ordered = examples.map((example) => ({
    ...example,
    inputs: pick(example.inputs, inputs),
    expected: pick(example.expected, outputs),
  }))
  return { inputs, outputs, examples: ordered }
}

/** A line for each part, for a diff. */
export function describeDecision({ inputs, outputs, examples }: DecisionLogic): string[] {
  const titled = (part: { name: string; label: string }): string => `${part.name}${part.label && ` (${part.label})`}`
  const pairs = (given: Example['inputs']): string =>
    Object.keys(given)
      .sort()
      .map((key) => `${key} = ${JSON.stringify(given[key])}`)
      .join(', ')
  return [
    ...inputs.map(({ type, choices, ...input }) =>
      t('mechanics.input', { title: titled(input), type, choices: choices.map((choice) => `, ${choice}`).join('') }),
    ),
    ...outputs.map((output) => t('mechanics.output', { title: titled(output), expression: output.expression })),
    ...examples.map(({ label, inputs: given, expected }) =>
      t('mechanics.exampleGives', { hasLabel: label !== '', label, inputs: pairs(given), expected: pairs(expected) }),
    ),
  ]
}

import { z } from 'zod'
import { line, requiredLine } from '../input'
import { MAX_TEXT } from './values'

export const INPUT_TYPES = {
  int: 'Whole number',
  double: 'Decimal number',
  bool: 'Yes or no',
  string: 'Choice',
} as const

export const MAX_PARTS = 20
export const MAX_EXPRESSION = 1000
export const NAME = /^[a-zA-Z]\w{0,39}$/
export const NAME_RULE = 'A name has up to 40 letters, digits and underscores, and starts with a letter.'

const name = z.string().regex(NAME, NAME_RULE)
const label = line('A label', 200).default('')
const values = z
  .record(name, z.union([z.number(), z.boolean(), line('A value', MAX_TEXT)]))
  .refine((given) => Object.keys(given).length <= MAX_PARTS, `An example has at most ${MAX_PARTS} inputs and results.`)
const some = <Part extends z.ZodType>(part: Part, nouns: string): z.ZodArray<Part> =>
  z.array(part).max(MAX_PARTS, `A decision has at most ${MAX_PARTS} ${nouns}.`)

/** Only its shape. `decisionFaults` says whether it works. */
export const decisionSchema = z.strictObject({
  inputs: some(
    z.strictObject({
      name,
      label,
      type: z.enum(['int', 'double', 'bool', 'string']).describe('Its type in CEL.'),
      choices: some(requiredLine('A choice', 100), 'choices').default([]).describe('What a string can be.'),
    }),
    'inputs',
  ),
  outputs: some(
    z.strictObject({
      name,
      label,
      expression: line('An expression', MAX_EXPRESSION).describe('In CEL, of the inputs and the outputs above it.'),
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

/** With every field in a fixed order. */
export function inOrder(decision: DecisionLogic): DecisionLogic {
  const { inputs, outputs, examples } = decisionSchema.parse(decision)
  const pick = (given: Example['inputs'], parts: { name: string }[]): Example['inputs'] =>
    Object.fromEntries(parts.flatMap((part) => Object.entries(given).filter(([key]) => key === part.name)))
  const ordered = examples.map((own) => ({
    ...own,
    inputs: pick(own.inputs, inputs),
    expected: pick(own.expected, outputs),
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
    ...inputs.map((own) => `Input ${titled(own)}: ${[INPUT_TYPES[own.type].toLowerCase(), ...own.choices].join(', ')}`),
    ...outputs.map((own) => `Output ${titled(own)} = ${own.expression}`),
    ...examples.map(
      (own) => `Example${own.label && ` “${own.label}”`}: ${pairs(own.inputs)} gives ${pairs(own.expected)}`,
    ),
  ]
}

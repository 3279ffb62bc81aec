import type { DecisionLogic, Example } from './decision'
import { type Compiled, compileExpression, explain, isReserved } from './expression'
import { MAX_TEXT, showValue, type Value, type ValueType, valueIn, whyUnfit } from './values'

/** Each output, which sees the inputs and the outputs above it. */
export function compileDecision({ inputs, outputs }: DecisionLogic): Compiled[] {
  const variables = new Map<string, ValueType>(
    inputs.filter(({ name }) => !isReserved(name)).map(({ name, type }) => [name, type]),
  )
  return outputs.map(({ name, expression }) => {
    const compiled = compileExpression(expression, variables)
    if ('type' in compiled && !isReserved(name)) variables.set(name, compiled.type)
    return compiled
  })
}

/** `results` are in the order of the outputs. */
export type Decided = { results: Value[] } | { fault: string }

export function decide(
  decision: DecisionLogic,
  given: Record<string, Value>,
  compiled = compileDecision(decision),
): Decided {
  const values = new Map<string, unknown>()
  for (const input of decision.inputs) {
    const value = valueIn(given, input.name)
    const fault = whyUnfit(input, value)
    if (fault) return { fault }
    values.set(input.name, input.type === 'int' ? BigInt(value as number) : value)
  }
  const results: Value[] = []
  for (const [index, { name, label }] of decision.outputs.entries()) {
    const output = compiled[index] as Compiled
    const failing = (cause: string): Decided => ({ fault: `“${label || name}” cannot be worked out. ${cause}` })
    if ('fault' in output) return failing(output.fault)
    try {
      const value = output.run(values)
      const result = (typeof value === 'bigint' ? Number(value) : value) as Value
      if (typeof result === 'number' && !(Math.abs(result) <= Number.MAX_SAFE_INTEGER))
        return failing('It is too large, or divides by zero.')
      // Or each output could double the one above it.
      if (String(result).length > MAX_TEXT) return failing(`It is longer than ${MAX_TEXT} characters.`)
      values.set(name, value)
      results.push(result === 0 ? 0 : result)
    } catch (error) {
      return failing(explain(error))
    }
  }
  return { results }
}

/** Why the example fails, or null if it passes. */
export function whyFailing(decision: DecisionLogic, example: Example, compiled?: Compiled[]): string | null {
  const stray = (given: object, parts: { name: string }[]): string | undefined =>
    Object.keys(given).find((key) => parts.every(({ name }) => name !== key))
  const unknown = stray(example.inputs, decision.inputs) ?? stray(example.expected, decision.outputs)
  if (unknown) return `It names “${unknown}”, which is no input or output.`
  const decided = decide(decision, example.inputs, compiled)
  if ('fault' in decided) return decided.fault
  if (Object.keys(example.expected).length === 0) return 'It expects no result.'
  const misses = decision.outputs.flatMap(({ name, label }, index) => {
    const [expected, result] = [valueIn(example.expected, name), decided.results[index]]
    const isMet =
      expected === undefined || (typeof expected === typeof result && showValue(expected) === showValue(result))
    return isMet ? [] : `“${label || name}” is ${quoted(result)}, not ${quoted(expected)}.`
  })
  return misses.join(' ') || null
}

function quoted(value: Value | undefined): string {
  return typeof value === 'number' ? showValue(value) : JSON.stringify(value)
}

/** Why it cannot be submitted. `at` is a path within it. */
export function decisionFaults(decision: DecisionLogic): { at: string; message: string }[] {
  const { inputs, outputs, examples } = decision
  const names = [...inputs, ...outputs].map(({ name }) => name)
  const compiled = compileDecision(decision)
  const naming = (name: string, place: number): string | false =>
    names.indexOf(name) < place ? 'Its name is taken.' : isReserved(name) && 'Its name is a word of the language.'
  const each = <Part>(
    list: keyof DecisionLogic,
    parts: Part[],
    say: (part: Part, index: number) => [string, string | false | null],
  ): ReturnType<typeof decisionFaults> =>
    parts.flatMap((part, index) => {
      const [title, cause] = say(part, index)
      return cause ? { at: `${list}.${index}`, message: `${title}: ${cause}` } : []
    })

  const faults = [
    ...each('inputs', inputs, ({ name, type, choices }, index) => [
      `The input “${name}”`,
      naming(name, index) || (type === 'string' && choices.length < 2 && 'Give at least two choices.'),
    ]),
    ...each('outputs', outputs, ({ name }, index) => {
      const output = compiled[index] as Compiled
      return [`The output “${name}”`, naming(name, inputs.length + index) || ('fault' in output && output.fault)]
    }),
    ...(['inputs', 'outputs', 'examples'] as const).flatMap((at) =>
      decision[at].length === 0 ? { at, message: `Worked examples need at least one ${at.slice(0, -1)}.` } : [],
    ),
  ]
  return faults.length > 0
    ? faults
    : each('examples', examples, (example, index) => [
        `Example ${index + 1} fails`,
        whyFailing(decision, example, compiled),
      ])
}

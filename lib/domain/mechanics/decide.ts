import { type Message, msg, sentences } from '../messages/message'
import type { DecisionLogic, Example } from './decision'
import { type Compiled, compileExpression, explain, isReserved } from './expression'
import { MAX_TEXT, showValue, type Value, type ValueType, valueIn, whyUnfit } from './values'

/** Compiles each output, which can use the inputs and the outputs above it. */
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
export type Decided = { results: Value[] } | { fault: Message }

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
    const failing = (cause: Message): Decided => ({
      fault: msg('mechanics.cannotWorkedOut', { label: label || name, cause }),
    })
    if ('fault' in output) return failing(output.fault)
    try {
      const value = output.run(values)
      const result = (typeof value === 'bigint' ? Number(value) : value) as Value
      if (typeof result === 'number' && !(Math.abs(result) <= Number.MAX_SAFE_INTEGER))
        return failing(msg('mechanics.tooLargeDivides'))
      // Or each output could double the one above it.
      if (String(result).length > MAX_TEXT) return failing(msg('mechanics.longerThanCharacters', { max: MAX_TEXT }))
      values.set(name, value)
      results.push(result === 0 ? 0 : result)
    } catch (error) {
      return failing(explain(error))
    }
  }
  return { results }
}

/** Why the example fails, or null if it passes. */
export function whyFailing(decision: DecisionLogic, example: Example, compiled?: Compiled[]): Message | null {
  const stray = (given: object, parts: { name: string }[]): string | undefined =>
    Object.keys(given).find((key) => parts.every(({ name }) => name !== key))
  const unknown = stray(example.inputs, decision.inputs) ?? stray(example.expected, decision.outputs)
  if (unknown) return msg('mechanics.namesWhichNo', { unknown })
  const decided = decide(decision, example.inputs, compiled)
  if ('fault' in decided) return decided.fault
  if (Object.keys(example.expected).length === 0) return msg('mechanics.expectsNoResult')
  const misses = decision.outputs.flatMap(({ name, label }, index) => {
    const expected = valueIn(example.expected, name)
    const result = decided.results[index]
    const isMet =
      expected === undefined || (typeof expected === typeof result && showValue(expected) === showValue(result))
    return isMet
      ? []
      : msg('mechanics.isNot', { label: label || name, result: quoted(result), expected: quoted(expected) })
  })
  const [first, ...rest] = misses
  return first ? sentences(first, ...rest) : null
}

function quoted(value: Value | undefined): string {
  return typeof value === 'number' ? showValue(value) : JSON.stringify(value)
}

/** Why a decision cannot be submitted. `at` is a path within it. */
export function decisionFaults(decision: DecisionLogic): { at: string; message: Message }[] {
  const { inputs, outputs, examples } = decision
  const names = [...inputs, ...outputs].map(({ name }) => name)
  const compiled = compileDecision(decision)
  const nameFault = (name: string, place: number): Message | false =>
    names.indexOf(name) < place ? msg('mechanics.nameTaken') : isReserved(name) && msg('mechanics.nameWordLanguage')
  const faults: ReturnType<typeof decisionFaults> = []
  const report = (list: keyof DecisionLogic, index: number, name: string, cause: Message | false | null): void => {
    if (cause) faults.push({ at: `${list}.${index}`, message: msg('mechanics.partFault', { list, name, cause }) })
  }
  for (const [index, { name, type, choices }] of inputs.entries()) {
    const lacksChoices = type === 'string' && choices.length < 2
    report('inputs', index, name, nameFault(name, index) || (lacksChoices && msg('mechanics.giveLeastTwo')))
  }
  for (const [index, { name }] of outputs.entries()) {
    const output = compiled[index] as Compiled
    report('outputs', index, name, nameFault(name, inputs.length + index) || ('fault' in output && output.fault))
  }
  for (const list of ['inputs', 'outputs', 'examples'] as const)
    if (decision[list].length === 0) faults.push({ at: list, message: msg('mechanics.listEmpty', { list }) })
  if (faults.length > 0) return faults
  for (const [index, example] of examples.entries())
    report('examples', index, String(index + 1), whyFailing(decision, example, compiled))
  return faults
}

import { say } from '../messages/message'
import { decide } from './decide'
import type { DecisionLogic } from './decision'
import { readValue, showValue, valueIn, writeValue } from './values'

/** The name of an input's field in the calculator's form. */
export function fieldName(input: { name: string }): string {
  return `in.${input.name}`
}

/** What the calculator shows for a form's fields. A missing one has the first example's value. */
export function calculate(
  decision: DecisionLogic,
  form: Partial<Record<string, string>>,
): { typed: string[]; results: string[]; fault: string } {
  const first = decision.examples[0]?.inputs ?? {}
  const typed = decision.inputs.map((input) => form[fieldName(input)] ?? writeValue(valueIn(first, input.name)))
  const values = decision.inputs.map(({ name, type }, index) => [name, readValue(type, typed[index] ?? '')])
  const decided = decide(decision, Object.fromEntries(values))
  return 'fault' in decided
    ? { typed, results: decision.outputs.map(() => '–'), fault: say(decided.fault) }
    : { typed, results: decided.results.map(showValue), fault: '' }
}

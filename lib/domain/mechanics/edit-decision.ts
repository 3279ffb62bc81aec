import { slugify } from '../text'
import { type DecisionLogic, type Example, NAME } from './decision'
import { isReserved } from './expression'

export function freeName({ inputs, outputs }: DecisionLogic, stem: string): string {
  const taken = new Set([...inputs, ...outputs].map(({ name }) => name))
  let number = 1
  while (taken.has(`${stem}${number}`)) number++
  return `${stem}${number}`
}

/** Replaces an input or an output, or with null removes it. The examples and expressions follow its name. */
export function withPart<List extends 'inputs' | 'outputs'>(
  decision: DecisionLogic,
  list: List,
  index: number,
  part: DecisionLogic[List][number] | null,
): DecisionLogic {
  const parts: DecisionLogic[List][number][] = decision[list]
  const old = parts[index]?.name
  const field = list === 'inputs' ? 'inputs' : 'expected'
  const follow = (values: Example['inputs']): Example['inputs'] => {
    const kept = Object.entries(values).filter(([name]) => part || name !== old)
    return Object.fromEntries(kept.map(([name, value]) => [part && name === old ? part.name : name, value]))
  }
  const edited: DecisionLogic = { ...decision, [list]: part ? parts.with(index, part) : parts.toSpliced(index, 1) }
  const rename = (expression: string): string =>
    expression.replace(/"[^"]*"|'[^']*'|\.?\w+/g, (word) => (word === old && part ? part.name : word))
  return {
    ...edited,
    outputs: edited.outputs.map((output) => ({ ...output, expression: rename(output.expression) })),
    examples: decision.examples.map((example) => ({ ...example, [field]: follow(example[field]) })),
  }
}

/** Until someone chooses a name, it follows the label: "First die" is `firstDie`. */
export function withLabel<Part extends { name: string; label: string }>(
  decision: DecisionLogic,
  part: Part,
  label: string,
): Part {
  const nameOf = (text: string): string =>
    slugify(text)
      .replace(/-(.)/g, (_, first) => first.toUpperCase())
      .slice(0, 40)
  const isUnchosen = /^(in|out)put\d+$/.test(part.name) || nameOf(part.label).startsWith(part.name)
  const name = nameOf(label)
  const isTaken = [...decision.inputs, ...decision.outputs].some((other) => other.name === name)
  const isFree = NAME.test(name) && !isReserved(name) && !isTaken
  return { ...part, label, name: isUnchosen && isFree ? name : part.name }
}

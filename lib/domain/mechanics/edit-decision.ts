import type { Decision, Example } from './decision'

export function freeName({ inputs, outputs }: Decision, stem: string): string {
  const taken = new Set([...inputs, ...outputs].map(({ name }) => name))
  let number = 1
  while (taken.has(`${stem}${number}`)) number++
  return `${stem}${number}`
}

/** Replaces an input or an output, or with null removes it. The examples follow its name. */
export function withPart<List extends 'inputs' | 'outputs'>(
  decision: Decision,
  list: List,
  index: number,
  part: Decision[List][number] | null,
): Decision {
  const parts: Decision[List][number][] = decision[list]
  const [old, field] = [parts[index]?.name, list === 'inputs' ? 'inputs' : 'expected'] as const
  const follow = (values: Example['inputs']): Example['inputs'] =>
    Object.fromEntries(
      Object.entries(values).flatMap(([name, value]) =>
        name !== old ? [[name, value]] : part ? [[part.name, value]] : [],
      ),
    )
  return {
    ...decision,
    [list]: part ? parts.with(index, part) : parts.toSpliced(index, 1),
    examples: decision.examples.map((example) => ({ ...example, [field]: follow(example[field]) })),
  }
}

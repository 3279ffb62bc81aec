export type RefusalCode =
  'invalid' | 'unauthenticated' | 'forbidden' | 'not-found' | 'conflict' | 'too-large' | 'throttled' | 'unavailable'

/** One thing wrong with the input. `field` is its dotted path, or empty when it concerns the whole. */
export interface Problem {
  field: string
  message: string
}

/** An expected failure. Its message names the cause and is fit to show to whoever asked. */
export class Refusal extends Error {
  override readonly name = 'Refusal'

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly problems: Problem[] = [],
  ) {
    super(message)
  }
}

/** Goes by name, because the pages and the server are separate bundles with a class each. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === 'Refusal'
}

/** Puts the place in front of any refusal that the work makes, at once or by its promise. */
export function refusingAt<Value>(place: string, work: () => Value): Value {
  const rethrow = (error: unknown): never => {
    throw isRefusal(error) ? new Refusal(error.code, `${place} ${error.message}`) : error
  }
  try {
    const value = work()
    return value instanceof Promise ? (value.catch(rethrow) as Value) : value
  } catch (error) {
    return rethrow(error)
  }
}

export function invalid(field: string, message: string): Refusal {
  return new Refusal('invalid', message, [{ field, message }])
}

export function refuseProblems(problems: Problem[]): void {
  if (problems.length > 0) throw refusalOf(problems)
}

export function refusalOf(problems: Problem[]): Refusal {
  const shown = problems.slice(0, 20)
  const more = problems.length > shown.length ? ` There are ${problems.length - shown.length} more problems.` : ''
  return new Refusal('invalid', shown.map((problem) => problem.message).join(' ') + more, shown)
}

import { type Message, msg, say, sentences } from './messages/message'

export type RefusalCode =
  'invalid' | 'unauthenticated' | 'forbidden' | 'not-found' | 'conflict' | 'too-large' | 'throttled' | 'unavailable'

/** One thing wrong with the input. `field` is its dotted path, or empty when it concerns the whole. */
export interface Problem<Text = Message> {
  field: string
  message: Text
}

/** An expected failure. `code` is its kind, `detail` names its cause, and `message` is that in words, for logs. */
export class Refusal extends Error {
  override readonly name = 'Refusal'

  constructor(
    readonly code: RefusalCode,
    readonly detail: Message,
    readonly problems: Problem[] = [],
  ) {
    super(say(detail))
  }
}

/** A failure in words, as a browser gets it. `failed` means that the server broke, or could not be reached. */
export interface ShownFailure {
  code: RefusalCode | 'failed'
  message: string
  problems: Problem<string>[]
  /** For a page that offers a remedy for some causes. */
  detail?: Message
}

export function showRefusal({
  code,
  detail,
  problems,
}: Pick<Refusal, 'detail' | 'problems'> & Pick<ShownFailure, 'code'>): ShownFailure {
  const shown = problems.map(({ field, message }) => ({ field, message: say(message) }))
  return { code, detail, message: say(detail), problems: shown }
}

/** Runs the work, and puts `place` in front of any refusal that it throws or that its promise rejects with. */
export function refusingAt<Value>(place: Message, work: () => Value): Value {
  const rethrow = (error: unknown): never => {
    throw error instanceof Refusal ? new Refusal(error.code, sentences(place, error.detail)) : error
  }
  try {
    const value = work()
    return value instanceof Promise ? (value.catch(rethrow) as Value) : value
  } catch (error) {
    return rethrow(error)
  }
}

export function invalid(field: string, message: Message): Refusal {
  return new Refusal('invalid', message, [{ field, message }])
}

/** Throws one refusal for all the problems, if there are any. */
export function refuseProblems(problems: Problem[]): void {
  if (problems.length > 0) throw refusalOf(problems)
}

/** More than anyone would put right in one go. */
const MAX_PROBLEMS = 20

export function refusalOf(problems: Problem[]): Refusal {
  const shown = problems.slice(0, MAX_PROBLEMS)
  const [first = msg('input.invalid'), ...rest] = shown.map(({ message }) => message)
  if (problems.length > MAX_PROBLEMS) rest.push(msg('input.moreProblems', { count: problems.length - MAX_PROBLEMS }))
  return new Refusal('invalid', sentences(first, ...rest), shown)
}

import type { Actor } from '../domain/permissions'
import { isRefusal, type Problem, Refusal, type RefusalCode } from '../domain/refusal'
import { currentMember } from './session'

export interface Failure {
  ok: false
  /** `failed`: the server broke, or could not be reached. */
  code: RefusalCode | 'failed'
  message: string
  problems: Problem[]
}

export type Result<Value> = { ok: true; value: Value } | Failure

/** What a form does once its action has succeeded. */
export interface Next {
  /** A page to go to. Without one, the page refreshes. */
  go?: string
  message?: string
  /** Shown once, with a button that copies it. A path becomes a whole address. */
  secret?: string
}

export type FormAction = (form: FormData) => Promise<Result<Next>>

/** Runs a server action as the signed-in member. A refusal comes back as a value, for the form to show. */
export function asMember<Value>(work: (actor: Actor) => Promise<Value>): Promise<Result<Value>> {
  return attempt(async () => {
    const member = await currentMember()
    if (member) return work({ kind: 'person', id: member.id })
    throw new Refusal('unauthenticated', 'You are signed out. Sign in again in another tab, then try this once more.')
  })
}

export async function attempt<Value>(work: () => Promise<Value>): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    if (isRefusal(error)) return { ok: false, code: error.code, message: error.message, problems: error.problems }
    console.error(error)
    return {
      ok: false,
      code: 'failed',
      message: 'The server failed to do this, and stored nothing. Try again.',
      problems: [],
    }
  }
}

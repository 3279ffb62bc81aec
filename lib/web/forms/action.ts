import { STATUS } from '../../api/problem'
import { msg, t } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal, type ShownFailure, showRefusal } from '../../domain/refusal'
import { explain } from '../../server/failure'
import { once } from '../../server/once'
import { currentMember } from '../auth/session'
import { textOf } from './form-data'

export interface Failure extends ShownFailure {
  ok: false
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
    throw new Refusal('unauthenticated', msg('request.youSignedOut'))
  })
}

/**
 * Like `asMember`, for a write that would happen twice if it were sent twice. A form that had no answer sends the same
 * key again. `input` is whatever else the member could change before trying again.
 */
export function onceAsMember<Value>(
  form: FormData,
  work: (actor: Actor) => Promise<Value>,
  input?: unknown,
): Promise<Result<Value>> {
  return asMember((actor) => {
    if (!textOf(form, 'submission')) return work(actor)
    const fields = [...form].map(([name, value]) => [
      name,
      typeof value === 'string' ? value : [value.name, value.size],
    ])
    return once(JSON.stringify([actor, fields, input]), () => work(actor))
  })
}

export async function attempt<Value>(work: () => Promise<Value>): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    const refusal = explain(error)
    if (refusal) return { ok: false, ...showRefusal(refusal) }
    return { ok: false, code: 'failed', message: t('request.serverFailedDo'), problems: [] }
  }
}

/** Gives the HTTP status of a failure. */
export function statusOf({ code }: Failure): number {
  return code === 'failed' ? 500 : STATUS[code]
}

/** Runs a write as the signed-in member, and drops its result. The form then does `next`, or else refreshes. */
export function writeAsMember(write: (actor: Actor) => Promise<unknown>, next: Next = {}): Promise<Result<Next>> {
  return asMember((actor) => write(actor).then(() => next))
}

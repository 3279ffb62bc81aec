import { unstable_isUnrecognizedActionError as isUnrecognizedAction } from 'next/navigation'
import { t } from '@/lib/domain/messages/message'
import type { Failure, Result } from '@/lib/web/forms/action'

/** Sent on `window` as an action is called. Its `detail` is a promise that settles with the action. */
export const ACTION_EVENT = 'lawspeaker:action'

/** Makes a failure in the browser, in the shape that a server action gives one. */
export function failureOf(code: Failure['code'], message: string): Failure {
  return { ok: false, code, message, problems: [] }
}

/** Gives a key that nobody can guess, by which the server knows a write that is sent again. */
export function newSubmissionKey(): string {
  return String(crypto.getRandomValues(new Uint32Array(4)))
}

/** Calls a server action, and gives a failure if it throws. An uncaught error would replace the page and its typing. */
export function callAction<Value>(action: () => Promise<Result<Value>>): Promise<Result<Value>> {
  const outcome = action().catch((error: Error) => {
    // Each build gives its actions new ids, so trying again would never help.
    if (isUnrecognizedAction(error as unknown)) return failureOf('failed', t('ui.pageIsOutdated'))
    const refused = /^Refused: (.+)/.exec(error.message)?.[1]
    return failureOf('failed', refused ?? t('ui.serverDidNot'))
  })
  window.dispatchEvent(new CustomEvent(ACTION_EVENT, { detail: outcome }))
  return outcome
}

import { t } from '@/lib/domain/messages/message'
import type { Failure, Result } from '@/lib/web/forms/action'

/** Makes a failure in the browser, in the shape that a server action gives one. */
export function failureOf(code: Failure['code'], message: string): Failure {
  return { ok: false, code, message, problems: [] }
}

/** Calls a server action, and gives a failure if it throws. An uncaught error would replace the page and its typing. */
export function callAction<Value>(action: () => Promise<Result<Value>>): Promise<Result<Value>> {
  return action().catch((error: Error) => {
    const refused = /^Refused: (.+)/.exec(error.message)?.[1]
    return failureOf('failed', refused ?? t('ui.serverDidNot'))
  })
}

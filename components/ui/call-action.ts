import { t } from '@/lib/domain/messages/message'
import type { Failure, Result } from '@/lib/web/forms/action'

const UNREACHABLE: Failure = {
  ok: false,
  code: 'failed',
  message: t('ui.serverDidNot'),
  problems: [],
}

/** A server action that cannot be reached throws, which would replace the page and all that is typed in it. */
export function callAction<Value>(action: () => Promise<Result<Value>>): Promise<Result<Value>> {
  return action().catch((error: Error) => {
    const refused = /^Refused: (.+)/.exec(error.message)?.[1]
    return refused ? { ...UNREACHABLE, message: refused } : UNREACHABLE
  })
}

import type { Message } from '@/lib/domain/messages/message'
import { isCode, say, t } from '@/lib/domain/messages/message'
import type { Prisma } from '../db/generated/client'
import { fromJson } from '../db/installation'

/** Words the message that a row keeps as its last error. A later version may have dropped that message. */
export function sayStored(lastError: Prisma.JsonValue): string | null {
  if (lastError === null) return null
  const cause = fromJson<Message>(lastError)
  return isCode(cause.code) ? say(cause) : t('request.serverFailedLog')
}

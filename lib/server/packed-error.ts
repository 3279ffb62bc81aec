import type { Message } from '../domain/messages/message'
import { type Problem, Refusal, type RefusalCode } from '../domain/refusal'
import { outageIn } from './failure'

/** An error as plain data, for another thread or process. */
export type PackedError =
  | { refusal: RefusalCode; detail: Message; problems: Problem[] }
  | { name: string; message: string; stack?: string; code?: string }

export function packError(thrown: unknown): PackedError {
  const refusal = thrown instanceof Refusal ? thrown : outageIn(thrown)
  if (refusal) return { refusal: refusal.code, detail: refusal.detail, problems: refusal.problems }
  const { name, message, stack, code }: NodeJS.ErrnoException =
    thrown instanceof Error ? thrown : new Error(String(thrown))
  return { name, message, stack, code }
}

export function unpackError(packed: PackedError): Error {
  if ('refusal' in packed) return new Refusal(packed.refusal, packed.detail, packed.problems)
  return Object.assign(new Error(packed.message), packed)
}

import { z } from 'zod'
import { msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import type { RegisterKind } from '../domain/register/items'
import { digestOf } from './digest'

/** The `stampOf` the values that an edit form started from. A caller that shows no form leaves it out. */
export const shownSchema = z.string().optional()

export function stampOf(values: unknown): string {
  return digestOf(values)
}

type Subject = 'question' | 'owner' | 'printing' | 'account' | 'roles' | 'settings' | RegisterKind

/** Refuses to overwrite a change that the form did not show. With `roles`, `name` is the member's. */
export function requireShown(shown: string | undefined, current: unknown, what: Subject, name?: string): void {
  if (shown === undefined || shown === stampOf(current)) return
  throw new Refusal('conflict', msg('common.changedMeanwhile', { what, name }))
}

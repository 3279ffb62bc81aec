import type { View } from '@/lib/domain/ledger/view'

/** Whether a reader of this view can ask the council. A saved copy keeps the question until there is a signal. */
export function canAsk({ isPrivate, copy }: View): boolean {
  return !isPrivate && copy?.kind !== 'site'
}

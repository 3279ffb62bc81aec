'use server'

import { deskPaths } from '@/components/paths'
import { typedDate } from '@/lib/domain/dates/read-date'
import type { BulkChange } from '@/lib/domain/review/bulk-change'
import { changeMany } from '@/lib/server/drafting/change-many'
import type { Next, Result } from '@/lib/web/forms/action'
import { onceAsMember } from '@/lib/web/forms/action'
import { textOf } from '@/lib/web/forms/form-data'

/** `all` has the ids of the rulings that fitted the filters when the table was read at `sequence`. */
export async function changeManyAction(
  table: { ruleset: string; sequence: number; all: string[] },
  form: FormData,
): Promise<Result<Next>> {
  const { ruleset, sequence, all } = table
  return onceAsMember(form, async (actor) => {
    const fields = [...form.keys()].filter((name) => name.startsWith('change.'))
    const change = Object.fromEntries(fields.map((name) => [name.slice('change.'.length), textOf(form, name)]))
    if (change.decided) change.decided = typedDate(change.decided.trim()) ?? change.decided
    const { proposal } = await changeMany(actor, {
      ruleset,
      sequence,
      rulings: textOf(form, 'reach') === 'all' ? all : form.getAll('rulings').map(String),
      change: change as BulkChange,
      reason: textOf(form, 'reason'),
      submit: textOf(form, 'step') === 'submit',
    })
    return { go: deskPaths.proposal(ruleset, proposal) }
  })
}

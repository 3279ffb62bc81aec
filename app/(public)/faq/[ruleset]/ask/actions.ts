'use server'

import { askQuestion } from '@/lib/server/anonymous/ask-question'
import { attempt, type Result } from '@/lib/web/forms/action'
import { clientAddress } from '@/lib/web/forms/client'
import { textFields } from '@/lib/web/forms/form-data'

/** What was typed comes back with the result, since the form works with no script. */
export interface Asking {
  typed: { ruleset: string; question: string; name: string; email: string }
  result: Result<void> | null
}

export async function askAction(_before: Asking, form: FormData): Promise<Asking> {
  const typed = textFields(form, 'ruleset', 'question', 'name', 'email')
  return { typed, result: await attempt(async () => askQuestion({ ...typed, client: await clientAddress() })) }
}

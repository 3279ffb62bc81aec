'use server'

import { deskPaths, withQuery } from '@/components/paths'
import { saveTranslation } from '@/lib/server/drafting/save-translation'
import type { Next, Result } from '@/lib/web/forms/action'
import { asMember } from '@/lib/web/forms/action'
import { textFields, textOf } from '@/lib/web/forms/form-data'

/** What a translator had before them, and the original to go on to. */
export interface Translating {
  ruleset: string
  id: string
  language: string
  revision: number
  replaces: number
  drafted: string
  next?: string
}

/** The form's button says what follows: the next original, the council's vote, or the removal of the translation. */
export async function saveTranslationAction(
  { next, ...translating }: Translating,
  form: FormData,
): Promise<Result<Next>> {
  const { ruleset, language } = translating
  const step = textOf(form, 'step')
  return asMember(async (actor) => {
    const words =
      step === 'remove'
        ? null
        : { ...textFields(form, 'title', 'question'), answer: JSON.parse(textOf(form, 'answer')) }
    // A removal has a proposal of its own, unless it takes the place of a drafted translation.
    const submit = step === 'submit' || (step === 'remove' && !translating.drafted)
    const { proposal } = await saveTranslation(actor, { ...translating, words, submit })
    if (step !== 'next') return { go: deskPaths.proposal(ruleset, proposal) }
    return {
      go: withQuery(next ? deskPaths.translation(ruleset, language, next) : deskPaths.translations(ruleset), {
        language: !next && language,
        saved: translating.id,
      }),
    }
  })
}

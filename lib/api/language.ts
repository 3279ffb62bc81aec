import { z } from 'zod'
import { readingLocale } from '@/lib/domain/ledger/reading-locale'
import type { View } from '@/lib/domain/ledger/view'
import { DEFAULT_LANGUAGE, inLocale } from '@/lib/domain/messages/locale'
import { languageTag } from '@/lib/domain/register/items'
import '../server/locale'
/** How a public read asks for a language. */
export const languageQuery = z.object({
  language: languageTag
    .optional()
    .describe(
      'Such as "de". Up-to-date translations stand in place of their originals, and the words around them follow where the site has that language.',
    ),
})

/** Does a read in the locale that a language has in this ruleset. */
export function inLanguageAsked<Result>(view: View, language: string | undefined, read: () => Result): Result {
  return inLocale(readingLocale(view, language ?? DEFAULT_LANGUAGE), read)
}

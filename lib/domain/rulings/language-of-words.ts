import { languageName } from '../messages/languages'
import type { Message } from '../messages/message'
import { msg } from '../messages/message'
import { toPlainText } from '../richtext/plain-text'
import { languageOtherThan } from '../words/detect-language'
import type { Translatable } from './translatable'

type Words = Pick<Translatable, 'question' | 'answer'>

/** The language of a ruling's question, or else of its answer, if that is clearly not the one expected. */
export function languageOfWords(expected: string, { question, answer }: Words): string | null {
  return languageOtherThan(expected, question ?? '') ?? languageOtherThan(expected, toPlainText(answer))
}

/** Warns if a translation's question or answer seems to be still in its original's language. */
export function untranslatedWarnings(words: Words, { from, into }: { from: string; into: string }): Message[] {
  return languageOfWords(into, words) === from
    ? [msg('translation.seemsUntranslated', { language: languageName(from) })]
    : []
}

import { memoise } from '../memoise'
import { CATALOGUES } from './compiled'
import { currentLocale, languageOfLocale } from './locale'

/** Switzerland and Liechtenstein have no ß, and quote with guillemets. */
const SWISS_SPELLING = { ß: 'ss', '„': '«', '“': '»' }

/** What a region writes in place of its language's letters. It changes the catalogue's words, never a person's. */
const SPELLINGS: Record<string, Record<string, string>> = { 'de-CH': SWISS_SPELLING, 'de-LI': SWISS_SPELLING }

/** Each catalogue is kept as text until someone reads in its language. */
const catalogueOf = memoise((locale: string): Record<string, unknown> => {
  let text = CATALOGUES[languageOfLocale(locale)]
  if (text === undefined) throw new Error(`There is no message catalogue for ${locale}.`)
  for (const [letter, written] of Object.entries(SPELLINGS[locale] ?? {})) text = text.replaceAll(letter, written)
  return JSON.parse(text)
})

/** The compiled messages of the current locale, by their codes. */
export function currentCatalogue(): Record<string, unknown> {
  return catalogueOf(currentLocale())
}

/** Gives a browser the one catalogue that its page needs. The desk's scripts are built with none. */
export function addCatalogue(language: string, text: string): void {
  CATALOGUES[language] = text
}

import { memoiseUpTo } from '../memoise'
import { DEFAULT_LANGUAGE, interfaceLanguages, languageOfLocale, perLocale } from './locale'

/** The locales that a member can choose besides the plain languages, because they spell differently. */
const REGIONAL_LOCALES = ['de-CH']

/** The languages that lists offer for rulings and evidence. Any other can be given by its code. */
export const COMMON_LANGUAGES = 'en de gsw fr it rm es pt nl da sv no fi pl cs hu el tr ru uk ja ko zh'.split(' ')

const languageNames = perLocale((locale) => new Intl.DisplayNames(locale, { type: 'language' }))

/** "German", in the current locale. An empty code gives an empty name. */
export function languageName(code: string): string {
  return code && (languageNames().of(code) ?? code)
}

/** "Deutsch" or "Deutsch (Schweiz)": a name that its speakers can find, whatever the page's language. */
export const nativeName = memoiseUpTo(
  (locale: string) =>
    new Intl.DisplayNames(locale, { type: 'language', languageDisplay: 'standard' }).of(locale) ?? locale,
)

/** The locales that a member can choose from. */
export function memberLocales(): string[] {
  return interfaceLanguages().flatMap((language) => [
    language,
    ...REGIONAL_LOCALES.filter((locale) => languageOfLocale(locale) === language),
  ])
}

/** Gives the first of these locales that members can have, or whose language they can. Null if there is none. */
export function firstOffered(wanted: (string | null | undefined)[]): string | null {
  const offered = new Map(memberLocales().map((locale) => [locale.toLowerCase(), locale]))
  const forms = wanted.flatMap((locale) => (locale ? [locale, languageOfLocale(locale)] : []))
  return forms.map((locale) => offered.get(locale.toLowerCase())).find(Boolean) ?? null
}

/** Splits "/de/faq/chess" into its language and "/faq/chess". A path with no such prefix is in the default language. */
export function splitLanguage(address: string): { language: string; rest: string } {
  const [, first = '', rest = ''] = /^\/([a-z]{2,3})(?=[/?]|$)(.*)/s.exec(address) ?? []
  if (!interfaceLanguages().includes(first)) return { language: DEFAULT_LANGUAGE, rest: address }
  return { language: first, rest: rest.startsWith('/') ? rest : `/${rest}` }
}

/** Puts a reading page's path under a language. */
export function underLanguage(language: string, path: string): string {
  return language === DEFAULT_LANGUAGE ? path : `/${language}${path.replace(/^\/(?=\?|$)/, '')}`
}

// A locale is a language, perhaps with a region: "de" or "de-CH". Messages, dates, numbers and the addresses of reading
// pages all follow the locale that is in force, so that it need not be passed through every function.
import { memoise } from '../memoise'
import { LANGUAGES } from './compiled'

/** The language of addresses with no prefix, of the API and the dataset, and of a ruleset that names none. */
export const DEFAULT_LANGUAGE = 'en'

/** Holds the locale for the length of some work. Node's `AsyncLocalStorage` is one. */
interface LocaleStore {
  getStore(): string | undefined
  run<Result>(locale: string, work: () => Result): Result
}

let onlyLocale = DEFAULT_LANGUAGE

/** For a program that serves one person, and so does one thing at a time. */
let store: LocaleStore = {
  getStore: () => undefined,
  run(locale, work) {
    const before = onlyLocale
    const restore = (): void => setLocale(before)
    let result: ReturnType<typeof work> | undefined
    setLocale(locale)
    try {
      result = work()
      return result
    } finally {
      if (result instanceof Promise) result.then(restore, restore)
      else restore()
    }
  },
}

/** A server calls this once, so that requests which overlap each keep their own locale. */
export function keepLocaleIn(localeStore: LocaleStore): void {
  store = localeStore
}

/** Sets the locale of a browser's page. */
export function setLocale(locale: string): void {
  onlyLocale = locale
}

/** Does the work, with all that it awaits, in this locale. */
export function inLocale<Result>(locale: string, work: () => Result): Result {
  return store.run(locale, work)
}

/** Does the work in English. That is for words which are stored or compared, and must not depend on who asked. */
export function inDefaultLocale<Result>(work: () => Result): Result {
  return currentLocale() === DEFAULT_LANGUAGE ? work() : inLocale(DEFAULT_LANGUAGE, work)
}

export function currentLocale(): string {
  return store.getStore() ?? onlyLocale
}

export function currentLanguage(): string {
  return languageOfLocale(currentLocale())
}

export function languageOfLocale(locale: string): string {
  return locale.split('-')[0] ?? locale
}

/** The languages that have a catalogue, the default first. */
export function interfaceLanguages(): readonly string[] {
  return LANGUAGES
}

/** Gives a function that returns an `Intl` formatter for the current locale. English with no region is British. */
export function perLocale<Formatter>(make: (locale: string) => Formatter): () => Formatter {
  const madeFor = memoise((locale: string) => make(locale === 'en' ? 'en-GB' : locale))
  return () => madeFor(currentLocale())
}

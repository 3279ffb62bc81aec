import type { Translatable } from '../rulings/translatable'

/** A translation as a ledger entry states it. It is of the words that its ruling or erratum has after that entry. */
export interface NewTranslation {
  id: string
  language: string
  /** Null takes the translation away. */
  words: Translatable | null
  /** It comes from a dataset in which it was outdated already, so the words that it translates are not known. */
  isOutdated?: true
}

export interface Translation {
  words: Translatable
  /** The revision that it translates, and that revision's words if they are known. */
  revision: number
  original: Translatable | null
  /** The entry that published it. */
  sequence: number
}

export interface Translated {
  /** By language. It is omitted where there is none. */
  translations?: Record<string, Translation>
}

/** Gives a ruling or an erratum with this translation, or without it. `source` is what it says now. */
export function withTranslation<Subject extends Translated>(
  subject: Subject,
  { language, words, isOutdated }: NewTranslation,
  source: { revision: number; original: Translatable; sequence: number },
): Subject {
  const { [language]: _replaced, ...all } = subject.translations ?? {}
  if (words) all[language] = { ...source, words, original: isOutdated ? null : source.original }
  return { ...subject, translations: Object.keys(all).length > 0 ? all : undefined }
}

// Reading a view's translations.

import { indexBy } from '../index-by'
import { currentLanguage, DEFAULT_LANGUAGE, interfaceLanguages } from '../messages/locale'
import { t } from '../messages/message'
import type { Section } from '../register/items'
import type { RichText } from '../richtext/nodes'
import { isEmpty } from '../richtext/nodes'
import type { Content, Wording } from '../rulings/content'
import { isErratumId } from '../rulings/ids'
import type { Translatable } from '../rulings/translatable'
import { haveSameWords, translatableOf } from '../rulings/translatable'
import type { Erratum } from './erratum'
import { rulesetLanguage } from './reading-locale'
import type { Ruling } from './ruling'
import type { Translation } from './translation'
import type { View } from './view'
import { erratumIn, perView, rulingIn } from './view'

/** What a translation can be of. */
export type Original = Ruling | Erratum

export type TranslationState = 'missing' | 'outdated' | 'current'

export function originalIn(view: View, id: string): Original {
  return isErratumId(id.toUpperCase()) ? erratumIn(view, id) : rulingIn(view, id)
}

/** The ruling or the erratum with exactly this id, if there is one. */
export function findOriginal(view: View, id: string): Original | undefined {
  return view.rulings.get(id) ?? view.errata.get(id)
}

export function wordsOfOriginal(original: Original): Translatable {
  return translatableOf('content' in original ? original.content : original)
}

export function revisionOfOriginal(original: Original): number {
  return 'content' in original ? original.revision : original.earlier.length + 1
}

/** The words of one revision, or undefined if there is no such revision. */
export function wordsAtRevision(view: View, original: Original, number: number): Translatable | undefined {
  if (number === revisionOfOriginal(original)) return wordsOfOriginal(original)
  const revisions = original.entries.flatMap((sequence) => view.ledger[sequence - 1]?.revisions ?? [])
  const content =
    'content' in original
      ? revisions.find((revision) => revision.ruling === original.id && revision.number === number)?.content
      : original.earlier[number - 1]
  return content && translatableOf(content)
}

export function languageOfWording(view: Pick<View, 'settings'>, { language }: Pick<Wording, 'language'>): string {
  return language ?? rulesetLanguage(view)
}

/** An erratum is in its ruleset's language. */
export function languageOfOriginal(view: View, original: Original): string {
  return languageOfWording(view, 'content' in original ? original.content : {})
}

/** Its translations by language, in the order of those. One into the language that the original is now in is left out. */
export function translationsOf(view: View, original: Original): [language: string, translation: Translation][] {
  if (!original.translations) return []
  const all = Object.entries(original.translations).sort(([a], [b]) => (a < b ? -1 : 1))
  return all.filter(([language]) => language !== languageOfOriginal(view, original))
}

export function translationOf(
  view: View,
  original: Original,
  language: string | null | undefined,
): Translation | undefined {
  return translationsOf(view, original).find(([into]) => into === language)?.[1]
}

/** Whether the original's words are no longer those that were translated. */
export function isOutdated(original: Original, translation: Translation): boolean {
  return !translation.original || !haveSameWords(translation.original, wordsOfOriginal(original))
}

export function translationState(view: View, original: Original, language: string): TranslationState {
  const translation = translationOf(view, original, language)
  if (!translation) return 'missing'
  return isOutdated(original, translation) ? 'outdated' : 'current'
}

/** A ruling's or an erratum's words for one reader. */
export interface Rendition {
  words: Translatable
  language: string
  /** `translated` where the words are a translation. `outdated` where they are the original's, since the translation lags. */
  state: 'original' | 'translated' | 'outdated'
}

/** Gives the translation into a language if that is up to date, and otherwise the original. */
export function renditionOf(view: View, original: Original, language: string | null | undefined): Rendition {
  const translation = translationOf(view, original, language)
  if (language && translation && !isOutdated(original, translation))
    return { words: translation.words, language, state: 'translated' }
  const state = translation ? 'outdated' : 'original'
  return { words: wordsOfOriginal(original), language: languageOfOriginal(view, original), state }
}

/** A ruling's content with the words of a rendition. */
export function withWords(content: Content, { words }: Rendition): Content {
  return { ...content, title: words.title, question: words.question, answer: words.answer }
}

/** The rulings that have a translation, by their content. An old revision's or a draft's content is not among them. */
export const translatedRulings = perView((view) => {
  const rulings = new Map<object, Ruling>()
  for (const ruling of view.rulings.values()) if (ruling.translations) rulings.set(ruling.content, ruling)
  return rulings
})

/** Each translation that was ever published or taken away, oldest first, by the id of its original. */
export const translationHistory = perView((view) =>
  indexBy(
    view.ledger.flatMap(({ sequence, recordedAt, statement: { translations = [] } }) =>
      translations.map((translation) => ({ ...translation, sequence, recordedAt })),
    ),
    ({ id }) => [id],
  ),
)

/** The languages that anything is translated into or written in, apart from the ruleset's own. */
export const otherLanguages = perView((view): string[] => {
  const { rulings, errata, register } = view
  const translated = [rulings, errata, register.sections, register.terms].flatMap((all) => [...all.values()])
  const languages = new Set(translated.flatMap(({ translations = {} }) => Object.keys(translations)))
  for (const { content } of rulings.values()) if (content.language) languages.add(content.language)
  languages.delete(rulesetLanguage(view))
  return [...languages].sort()
})

/** The name of a section or a term in a language, or else its own. */
export function nameIn(
  item: { name: string; translations?: Record<string, { name: string }> },
  language: string | null | undefined,
): string {
  return item.translations?.[language ?? '']?.name ?? item.name
}

/** A section's introduction in a language, or else its own. */
export function introductionIn({ introduction, translations }: Section, language: string | null | undefined): RichText {
  const text = translations?.[language ?? '']?.text
  return text && !isEmpty(text) && !isEmpty(introduction) ? text : introduction
}

/** Whether a term's text has been reworded. Its translations may then be of an earlier one. */
export function wasReworded({ termHistories }: View, term: string): boolean {
  return termHistories.get(term)?.some(({ isReworded }) => isReworded) ?? false
}

/** For an export: says that words are a translation, or why they are not. It is empty for an original that has none. */
export function translationNote({ state }: Rendition): string {
  if (state === 'original') return ''
  return state === 'translated' ? t('export.isTranslation') : t('export.translationOutdated')
}

/** The language to offer for a new translation: one that the ruleset has already, or else the member's. */
export function likelyTargetLanguage(view: View): string {
  const candidates = [...otherLanguages(view), currentLanguage(), ...interfaceLanguages()]
  return candidates.find((language) => language !== rulesetLanguage(view)) ?? DEFAULT_LANGUAGE
}

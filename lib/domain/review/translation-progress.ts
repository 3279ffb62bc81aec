import { indexBy } from '../index-by'
import { isCurrent } from '../ledger/ruling'
import type { Translation } from '../ledger/translation'
import type { Original, TranslationState } from '../ledger/translations'
import {
  isOutdated,
  languageOfOriginal,
  translatedRulings,
  translationState,
  translationsOf,
  wordsOfOriginal,
} from '../ledger/translations'
import type { View } from '../ledger/view'
import { listFaq } from '../precedent/listings'
import type { Section, Term } from '../register/items'
import { outline } from '../register/sections'
import type { FieldDiff } from '../rulings/diff'
import { isErratumId } from '../rulings/ids'
import type { Translatable } from '../rulings/translatable'
import { diffTranslatable } from '../rulings/translatable'
import { termsOf } from '../terms/recognise'
import { termsOfErratum } from '../terms/term-errata'

export type Progress = Record<TranslationState, number>

/** What is to be translated into a language, in reading order: the current rulings and, with no section, the errata. */
export function originalsFor(view: View, language: string, section?: Section): Original[] {
  const rulings = new Set(listFaq(view, { section }).map(({ ruling }) => ruling))
  const all = [...rulings, ...(section ? [] : view.errata.values())]
  return all.filter((original) => languageOfOriginal(view, original) !== language)
}

export function progressOf(view: View, originals: Iterable<Original>, language: string): Progress {
  const progress = { missing: 0, outdated: 0, current: 0 }
  for (const original of originals) progress[translationState(view, original, language)]++
  return progress
}

/** The progress of each section that has something to translate, with those below it, in reading order. */
export function progressBySection(
  view: View,
  language: string,
): { section: Section; depth: number; progress: Progress }[] {
  const listings = listFaq(view, {}).filter(({ ruling }) => languageOfOriginal(view, ruling) !== language)
  const bySection = indexBy(listings, ({ path }) => path)
  return outline(view.register).flatMap(({ section, depth }) => {
    const rulings = new Set(bySection.get(section)?.map(({ ruling }) => ruling))
    return rulings.size > 0 ? { section, depth, progress: progressOf(view, rulings, language) } : []
  })
}

/** The translations that lag behind a current ruling or an erratum. */
export function outdatedTranslations(view: View): { original: Original; language: string; translation: Translation }[] {
  return [...[...translatedRulings(view).values()].filter(isCurrent), ...view.errata.values()].flatMap((original) =>
    translationsOf(view, original).flatMap(([language, translation]) =>
      isOutdated(original, translation) ? { original, language, translation } : [],
    ),
  )
}

/** What has changed in an original since it was translated. It is empty if the earlier words are not known. */
export function changesToFollow(original: Original, translated: Translatable | null): FieldDiff[] {
  return translated ? diffTranslatable(translated, wordsOfOriginal(original), isErratumId(original.id)) : []
}

/** The terms that an original is filed under or names. */
export function termsUsedBy(view: View, original: Original): Term[] {
  return 'content' in original
    ? termsOf(view.register, original.content, original.id)
    : termsOfErratum(view.register, original)
}

// Finds the entries of a file that are translations which the ruleset has, as an export in a language does.

import { indexBy } from '../index-by'
import type { Ruling } from '../ledger/ruling'
import type { Original } from '../ledger/translations'
import { languageOfOriginal, translatedRulings, translationHistory, translationsOf } from '../ledger/translations'
import type { View } from '../ledger/view'
import { msg } from '../messages/message'
import { toPlainText } from '../richtext/plain-text'
import type { Translatable } from '../rulings/translatable'
import { plainWordsOf } from '../rulings/translatable'
import { oneLine } from '../text'
import type { PlacedEntry } from './entry'
import type { PairedTranslations } from './pair-translations'
import { askingKey, wordsOfEntry } from './pair-translations'

/** Takes out the entries that are, word for word, a translation that is or was published. An export in a language has those. */
export function knownTranslations(view: View, entries: PlacedEntry[]): PairedTranslations {
  const textOf = (words: Translatable): string => oneLine(plainWordsOf({ ...words, title: undefined }))
  const past = [...translationHistory(view).values()].flat().flatMap(({ id, language, words }) => {
    const original = view.rulings.get(id)
    return original && words && language !== languageOfOriginal(view, original) ? { original, language, words } : []
  })
  const current = publishedTranslations(view)
  const known = new Map([...past, ...current].map((translation) => [textOf(translation.words), translation]))
  const paired: PairedTranslations = { offers: [], rest: [], skipped: [], warnings: [] }
  for (const entry of entries) {
    const found = known.size > 0 && known.get(textOf(entry))
    if (found && (!entry.id || entry.id === found.original.id))
      paired.offers.push({ ...found, line: entry.line, matchedBy: 'words' })
    else paired.rest.push(entry)
  }
  return paired
}

/**
 * Takes out the entries that are a published translation with an edit: they have its question, or its id and its answer.
 * An export in a language has those once someone has corrected it, and they must not amend the original.
 */
export function editedTranslations(view: View, entries: PlacedEntry[], taken: Set<Original>): PairedTranslations {
  const all = publishedTranslations(view)
  const paired: PairedTranslations = { offers: [], rest: [], skipped: [], warnings: [] }
  if (all.length === 0) return { ...paired, rest: entries }
  const answerKey = (id: string | undefined, { answer }: Pick<Translatable, 'answer'>): string =>
    `${id} ${oneLine(toPlainText(answer))}`
  const published = indexBy(all, ({ original, words }) => [askingKey(words), answerKey(original.id, words)])
  const asked = askedIn(view)
  for (const entry of entries) {
    const [found, ...others] = (
      published.get(askingKey(entry)) ??
      published.get(answerKey(entry.id, entry)) ??
      []
    ).filter(({ original }) => !entry.id || entry.id === original.id)
    // An answer such as "No." can be the same in both languages.
    const isOriginal =
      asked.has(askingKey(entry)) ||
      (found && answerKey(entry.id, entry) === answerKey(entry.id, found.original.content))
    if (!found || others.length > 0 || isOriginal) paired.rest.push(entry)
    else if (taken.has(found.original))
      paired.skipped.push({
        line: entry.line,
        reason: msg('translation.keyTwice', { id: found.original.id }),
        text: entry.original,
      })
    else {
      const { original, language } = found
      taken.add(original)
      paired.offers.push({
        line: entry.line,
        original,
        language,
        words: wordsOfEntry(entry, original, language),
        matchedBy: 'words',
      })
    }
  }
  return paired
}

function publishedTranslations(view: View): { original: Ruling; language: string; words: Translatable }[] {
  return [...translatedRulings(view).values()].flatMap((original) =>
    translationsOf(view, original).map(([language, { words }]) => ({ original, language, words })),
  )
}

/** The `askingKey` of every ruling. */
export function askedIn(view: View): Set<string> {
  return new Set([...view.rulings.values()].map(({ content }) => askingKey(content)))
}

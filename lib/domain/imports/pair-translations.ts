// Finds the ruling that each entry of a translated file translates. A translation on the wrong ruling looks right to its
// readers, so where the order leaves a doubt, nothing is paired.

import { indexBy } from '../index-by'
import type { Ruling } from '../ledger/ruling'
import type { Original } from '../ledger/translations'
import { languageOfOriginal, translatedRulings, translationOf } from '../ledger/translations'
import type { View } from '../ledger/view'
import { msg } from '../messages/message'
import type { Listing } from '../precedent/listings'
import { authorityOf, listFaq } from '../precedent/listings'
import { findItems } from '../register/lookup'
import { toPlainText } from '../richtext/plain-text'
import type { Translatable } from '../rulings/translatable'
import { nameKey } from '../text'
import type { PlacedEntry, Skipped, Warning } from './entry'
import { pathKey } from './filing'
import { pairInOrder } from './pair-in-order'
import type { HeadingContext } from './translated-headings'
import { placeHeading, placeHeadings } from './translated-headings'
import type { Offer } from './translation-offers'

export interface PairedTranslations {
  offers: Offer[]
  /** The entries that translate nothing. */
  rest: PlacedEntry[]
  skipped: Skipped[]
  warnings: Warning[]
}

interface Context extends HeadingContext {
  /** The rulings that the person says no entry translates. */
  asNew: string[]
}

export function wordsOfEntry({ question, answer }: PlacedEntry, original: Original, language: string): Translatable {
  // A FAQ has no short titles, so a translated one stays.
  const title = original.translations?.[language]?.words.title
  return { ...(title && { title }), question, answer }
}

/** Equal for two texts that ask the same. For a statement, that is its whole text. */
export function askingKey({ question, answer }: Pick<Translatable, 'question' | 'answer'>): string {
  return nameKey(question ?? toPlainText(answer))
}

/**
 * Pairs entries in `language` with the rulings that are in another: by id, by the question of a translation that is
 * published, and then by subject and order. `taken` are the rulings that have their entry already, and it adds to those.
 */
export function pairTranslations(
  entries: PlacedEntry[],
  language: string,
  taken: Set<Original>,
  context: Context,
): PairedTranslations {
  const { view, asNew } = context
  const isForeign = (ruling: Ruling): boolean => languageOfOriginal(view, ruling) !== language
  const byOwnWords = indexBy(view.rulings.values(), ({ content }) => [askingKey(content)])
  const byTranslation = indexBy(translatedRulings(view).values(), (ruling) => {
    const words = translationOf(view, ruling, language)?.words
    return [words && askingKey(words)]
  })
  const paired: PairedTranslations = { offers: [], rest: [], skipped: [], warnings: [] }
  const pair = (entry: PlacedEntry, original: Ruling, matchedBy: Offer['matchedBy']): void => {
    taken.add(original)
    // Its heading then names its ruling's section, if both have just one.
    const [path, ...otherPaths] = entry.paths
    const [section, ...otherSections] = original.content.sections
    if (
      matchedBy === 'id' &&
      path &&
      section &&
      otherPaths.length + otherSections.length === 0 &&
      !context.filing.find(path)
    )
      placeHeading(path, section, language, context)
    paired.offers.push({
      line: entry.line,
      original,
      language,
      words: wordsOfEntry(entry, original, language),
      matchedBy,
    })
  }
  const open: PlacedEntry[] = []
  const untranslated = new Set<Ruling>()
  for (const entry of entries) {
    const sameWords = byOwnWords.get(askingKey(entry)) ?? []
    const named = view.rulings.get(entry.id ?? '')
    const translated = byTranslation.get(askingKey(entry)) ?? []
    const original = named ?? (translated.length === 1 ? translated[0] : undefined)
    if (sameWords.some((ruling) => !isForeign(ruling)) || (named && !isForeign(named))) paired.rest.push(entry)
    else if (sameWords[0]) {
      untranslated.add(named ?? sameWords[0])
      leaveOriginal(entry, named ?? sameWords[0], paired)
    } else if (named && taken.has(named))
      paired.skipped.push({
        line: entry.line,
        reason: msg('translation.keyTwice', { id: named.id }),
        text: entry.original,
      })
    else if (original && !taken.has(original) && !asNew.includes(original.id))
      pair(entry, original, named ? 'id' : 'words')
    else open.push(entry)
  }
  /** Gives the entries that are left. */
  const pairByOrder = (left: PlacedEntry[], without: Set<Ruling>): PlacedEntry[] => {
    const free = listFaq(view, {}).filter(
      ({ ruling }) => isForeign(ruling) && !taken.has(ruling) && !without.has(ruling),
    )
    const byOrder = pairBySubject(left, free, language, context)
    return left.filter((entry) => {
      const original = byOrder.get(entry)
      if (!original || taken.has(original) || asNew.includes(original.id)) return true
      pair(entry, original, 'order')
      return false
    })
  }
  const left = pairByOrder(open, new Set())
  // In an export that is being translated in place, the rulings that are still in it have no translation there.
  paired.rest.push(...(untranslated.size > 0 ? pairByOrder(left, untranslated) : left))
  paired.rest.sort((a, b) => a.line - b.line)
  return paired
}

/** Skips an entry that has an original's question, with a warning if an edit of its answer is so left out. */
function leaveOriginal(entry: PlacedEntry, { id, content }: Ruling, paired: PairedTranslations): void {
  const { line, original: text } = entry
  const isEdited = nameKey(toPlainText(entry.answer)) !== nameKey(toPlainText(content.answer))
  const reason = msg(isEdited ? 'translation.onlyAnswerDiffers' : 'translation.isTheOriginal', { id })
  paired.skipped.push({ line, reason, text })
  if (isEdited) paired.warnings.push({ line, message: reason })
}

function pairBySubject(
  entries: PlacedEntry[],
  free: Listing[],
  language: string,
  context: Context,
): Map<PlacedEntry, Ruling> {
  const { view, filing } = context
  const onTerms = indexBy(new Set(free.map(({ ruling }) => ruling)), ({ content }) =>
    findItems(view.register.terms, content.terms).map(({ id }) => id),
  )
  const inSections = new Map(
    [...indexBy(free, ({ path }) => [path.at(-1)?.id ?? ''])].map(([id, all]) => [id, all.map(({ ruling }) => ruling)]),
  )
  const bySubject = indexBy(entries, ({ filedUnder }) => [filedUnder?.[0]])
  const byHeading = [
    ...indexBy(
      entries.filter(({ filedUnder }) => !filedUnder?.length),
      ({ paths }) => [`/${pathKey(paths[0] ?? [])}`],
    ).values(),
  ]
  placeHeadings(byHeading, inSections, language, context)
  const inSection = (group: PlacedEntry[]): Ruling[] => {
    const path = group[0]?.paths[0] ?? []
    return inSections.get(path.length === 0 ? '' : (filing.find(path) ?? '?')) ?? []
  }
  const groups = [
    ...[...bySubject].map(([term, group]) => ({ group, rulings: onTerms.get(term) ?? [] })),
    ...byHeading.map((group) => ({ group, rulings: inSection(group) })),
  ]
  return new Map(
    groups.flatMap(({ group, rulings }) => pairInOrder(group, ofAuthority(view, group, rulings), (entry) => entry)),
  )
}

/** The rulings of the entries' authority, if that has any among them. A translated file seldom names its authority. */
function ofAuthority(view: View, [first]: PlacedEntry[], rulings: Ruling[]): Ruling[] {
  const some = rulings.filter((ruling) => authorityOf(view, ruling)?.id === first?.authority)
  return some.length > 0 ? some : rulings
}

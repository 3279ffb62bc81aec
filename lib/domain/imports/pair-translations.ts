// Finds the ruling that each entry of a translated file translates. A translation on the wrong ruling looks right to its
// readers, so where the order leaves a doubt, nothing is paired.

import { indexBy } from '../index-by'
import type { Ruling } from '../ledger/ruling'
import type { Original } from '../ledger/translations'
import { languageOfOriginal, translatedRulings, translationOf, translationsOf } from '../ledger/translations'
import type { View } from '../ledger/view'
import { msg } from '../messages/message'
import type { Listing } from '../precedent/listings'
import { authorityOf, countSections, listFaq } from '../precedent/listings'
import { MAX_NAME } from '../register/items'
import { findItems } from '../register/lookup'
import { sectionPath } from '../register/sections'
import { toPlainText } from '../richtext/plain-text'
import type { Translatable } from '../rulings/translatable'
import { plainWordsOf } from '../rulings/translatable'
import { englishFor } from '../search/glossary'
import { nameKey, oneLine } from '../text'
import { stemOf } from '../words/stem'
import { contentWords } from '../words/tokenise'
import type { PlacedEntry, Skipped } from './entry'
import { type Filing, pathKey } from './filing'
import { sectionKey, sectionName } from './names'
import { couldTranslate, pairInOrder } from './pair-in-order'
import type { RegisterDraft } from './register-draft'
import type { Offer } from './translation-offers'

export interface PairedTranslations {
  offers: Offer[]
  /** The entries that translate nothing. */
  rest: PlacedEntry[]
  skipped: Skipped[]
}

interface Context {
  view: View
  draft: RegisterDraft
  filing: Filing
  /** The rulings that the person says no entry translates. */
  asNew: string[]
}

function wordsOfEntry({ question, answer }: PlacedEntry, original: Original, language: string): Translatable {
  // A FAQ has no short titles, so a translated one stays.
  const title = original.translations?.[language]?.words.title
  return { ...(title && { title }), question, answer }
}

/** Equal for two texts that ask the same. For a statement, that is its whole text. */
export function askingKey({ question, answer }: Pick<Translatable, 'question' | 'answer'>): string {
  return nameKey(question ?? toPlainText(answer))
}

/** Takes out the entries that are, word for word, a published translation. An export in a language has those. */
export function knownTranslations(view: View, entries: PlacedEntry[]): PairedTranslations {
  const textOf = (words: Translatable): string => oneLine(plainWordsOf({ ...words, title: undefined }))
  const known = new Map(
    [...translatedRulings(view).values()].flatMap((original) =>
      translationsOf(view, original).map(
        ([language, { words }]) => [textOf(words), { original, language, words }] as const,
      ),
    ),
  )
  const paired: PairedTranslations = { offers: [], rest: [], skipped: [] }
  for (const entry of entries) {
    const found = known.size > 0 && known.get(textOf(entry))
    if (found && (!entry.id || entry.id === found.original.id))
      paired.offers.push({ ...found, line: entry.line, matchedBy: 'words' })
    else paired.rest.push(entry)
  }
  return paired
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
  const paired: PairedTranslations = { offers: [], rest: [], skipped: [] }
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
  for (const entry of entries) {
    const sameWords = byOwnWords.get(askingKey(entry)) ?? []
    const named = view.rulings.get(entry.id ?? '')
    const translated = byTranslation.get(askingKey(entry)) ?? []
    const original = named ?? (translated.length === 1 ? translated[0] : undefined)
    if (sameWords.some((ruling) => !isForeign(ruling)) || (named && !isForeign(named))) paired.rest.push(entry)
    else if (sameWords[0])
      paired.skipped.push({
        line: entry.line,
        reason: msg('translation.isTheOriginal', { id: (named ?? sameWords[0]).id }),
        text: entry.original,
      })
    else if (named && taken.has(named))
      paired.skipped.push({
        line: entry.line,
        reason: msg('translation.keyTwice', { id: named.id }),
        text: entry.original,
      })
    else if (original && !taken.has(original) && !asNew.includes(original.id))
      pair(entry, original, named ? 'id' : 'words')
    else open.push(entry)
  }
  const free = listFaq(view, {}).filter(({ ruling }) => isForeign(ruling) && !taken.has(ruling))
  const byOrder = pairBySubject(open, free, language, context)
  for (const entry of open) {
    const original = byOrder.get(entry)
    if (original && !taken.has(original) && !asNew.includes(original.id)) pair(entry, original, 'order')
    else paired.rest.push(entry)
  }
  paired.rest.sort((a, b) => a.line - b.line)
  return paired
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

/**
 * Finds the section of each heading that the register does not know: by the glossary, by its place where the file has
 * the FAQ's very outline, or as the only section whose rulings have the figures of its entries, one by one.
 */
function placeHeadings(
  groups: PlacedEntry[][],
  inSections: Map<string, Ruling[]>,
  language: string,
  context: Context,
): void {
  const { view, filing } = context
  const pathOf = (group: PlacedEntry[]): string[] => group[0]?.paths[0] ?? []
  const isUnknown = (group: PlacedEntry[]): boolean => pathOf(group).length > 0 && !filing.find(pathOf(group))
  const place = (group: PlacedEntry[], id: string): void => placeHeading(pathOf(group), id, language, context)
  for (const group of language === 'de' ? groups.filter(isUnknown) : []) {
    const heading = pathOf(group).at(-1) ?? ''
    const [namesakes = []] = [false, true]
      .map((isLoose) => countSections(view).filter(({ section }) => meansInEnglish(heading, section.name, isLoose)))
      .filter((all) => all.length > 0)
    // Where the core rules and an army both have such a section, a heading by itself means the larger.
    const [largest, next] = namesakes.sort((a, b) => b.count - a.count)
    if (largest && largest.count !== next?.count) place(group, largest.section.id)
  }
  const claimed = new Set(groups.map((group) => filing.find(pathOf(group))))
  const unknown = groups.filter(isUnknown)
  const unclaimed = [...inSections].filter(([id]) => id && !claimed.has(id))
  const fitting = unknown.filter(
    (group, at) => pairInOrder(group, unclaimed[at]?.[1] ?? [], (entry) => entry).length > 0,
  )
  if (unknown.length === unclaimed.length && fitting.length * 2 > unknown.length) {
    for (const group of fitting) place(group, unclaimed[unknown.indexOf(group)]?.[0] ?? '')
    return
  }
  const bySize = indexBy(unclaimed, ([, rulings]) => [rulings.length])
  // One entry, or entries with no figure, would fit some section by chance.
  for (const group of unknown.filter((all) => all.length > 1 && all.some((entry) => /\d/.test(plainWordsOf(entry))))) {
    const [only, ...others] = (bySize.get(group.length) ?? []).filter(([, rulings]) =>
      rulings.every((ruling, at) => couldTranslate(group[at] as PlacedEntry, ruling)),
    )
    if (only && others.length === 0) place(group, only[0])
  }
}

/** Teaches the filing that these headings mean a section. That and those above it take them as their translated names. */
function placeHeading(path: string[], id: string, language: string, { draft, filing }: Context): void {
  const sections = sectionPath(draft.register, id)
  filing.learn(path, id)
  const levels = sections.length === path.length ? path.length : 1
  for (const [level, section] of sections.slice(-levels).entries()) {
    const name = sectionName(path.slice(-levels)[level] ?? '')
    if (!section.translations?.[language] && sectionKey(name) !== sectionKey(section.name) && name.length <= MAX_NAME)
      draft.put('sections', { ...section, translations: { ...section.translations, [language]: { name } } })
  }
}

/**
 * Whether the glossary leads from each word of a German heading to a word of an English name, and to all of those. If
 * `isLoose`, the name's last word is enough, as for "Nahkampf" and "Close Combat".
 */
function meansInEnglish(heading: string, name: string, isLoose: boolean): boolean {
  const wanted = new Set(
    contentWords(name)
      .slice(isLoose ? -1 : 0)
      .map(({ key }) => key),
  )
  const found = contentWords(heading).map(({ folded }) =>
    englishFor(folded)
      .map(stemOf)
      .filter((key) => wanted.has(key)),
  )
  return found.length > 0 && found.every((keys) => keys.length > 0) && new Set(found.flat()).size === wanted.size
}

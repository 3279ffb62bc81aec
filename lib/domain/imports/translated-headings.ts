// Finds the section that each heading of a translated file means.

import { indexBy } from '../index-by'
import type { Ruling } from '../ledger/ruling'
import type { View } from '../ledger/view'
import { countSections } from '../precedent/listings'
import { MAX_NAME } from '../register/items'
import { sectionPath } from '../register/sections'
import { plainWordsOf } from '../rulings/translatable'
import { englishFor } from '../search/glossary'
import { stemOf } from '../words/stem'
import { contentWords } from '../words/tokenise'
import type { PlacedEntry } from './entry'
import type { Filing } from './filing'
import { pathKey } from './filing'
import { sectionKey, sectionName } from './names'
import { couldTranslate, pairInOrder } from './pair-in-order'
import type { RegisterDraft } from './register-draft'

export interface HeadingContext {
  view: View
  draft: RegisterDraft
  filing: Filing
}

/**
 * Finds the section of each heading that the register does not know: by the glossary, by its place where the file has
 * the FAQ's very outline, or as the only section whose rulings have the figures of its entries, one by one.
 */
export function placeHeadings(
  groups: PlacedEntry[][],
  inSections: Map<string, Ruling[]>,
  language: string,
  context: HeadingContext,
): void {
  const { view, filing } = context
  const pathOf = (group: PlacedEntry[]): string[] => group[0]?.paths[0] ?? []
  const isUnknown = (group: PlacedEntry[]): boolean => pathOf(group).length > 0 && !filing.find(pathOf(group))
  const place = (group: PlacedEntry[], id: string): void => placeHeading(pathOf(group), id, language, context)
  // A file may keep the original's headings, without those above them.
  const byPathsEnd = indexBy(countSections(view), ({ section }) => {
    const names = sectionPath(view.register, section.id).map(({ name }) => name)
    return names.map((_, from) => pathKey(names.slice(from)))
  })
  for (const group of groups.filter(isUnknown)) {
    const [only, ...others] = byPathsEnd.get(pathKey(pathOf(group))) ?? []
    if (only && others.length === 0) place(group, only.section.id)
  }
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
export function placeHeading(path: string[], id: string, language: string, { draft, filing }: HeadingContext): void {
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

import { memoiseWeakly } from '../memoise'
import type { Item } from '../register/items'
import { liveItems } from '../register/lookup'
import { PICTURE_NAME } from '../richtext/pictures'
import type { Entry } from './entry'
import type { View } from './view'

/** The names of the stored pictures in any value: its diagrams, and the pictures of its terms and symbols. */
export function picturesIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value !== 'object' || value === null) return found
  if ('picture' in value && typeof value.picture === 'string' && PICTURE_NAME.test(value.picture))
    found.add(value.picture)
  for (const inner of Object.values(value)) picturesIn(inner, found)
  return found
}

const picturesOfEntry = memoiseWeakly(({ statement, revisions, errata }: Entry) =>
  picturesIn([statement, revisions, errata]),
)

/** Whether the ledger has ever shown readers this picture. */
export function hasPublishedPicture({ ledger }: View, name: string): boolean {
  return ledger.some((entry) => picturesOfEntry(entry).has(name))
}

/** The pictures that a view's pages show: those within texts, and apart from them those that stand for terms. */
export function picturesShown({
  rulings,
  errata,
  register,
  termHistories,
  settings,
}: View): Record<'inTexts' | 'ofTerms', string[]> {
  const terms = liveItems(register.terms)
  const texts = [
    [...rulings.values()].map(({ content }) => content),
    [...errata.values()].map(({ diagrams }) => diagrams),
    [register.sections, register.authorities, register.symbols].map((items) => liveItems<Item>(items)),
    terms.map(({ text, translations }) => [text, translations]),
    [...termHistories.values()],
    settings.club,
  ]
  return { inTexts: [...picturesIn(texts)], ofTerms: [...picturesIn(terms.map(({ picture }) => ({ picture })))] }
}

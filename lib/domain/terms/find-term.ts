import { indexBy } from '../index-by'
import { isWithinEdits } from '../likeness'
import { memoiseWeakly } from '../memoise'
import type { Register, Term } from '../register/items'
import { findItem, liveItems } from '../register/lookup'
import { fold, nameKey } from '../text'

type Terms = Register['terms']

/** Every name of a term: its own, its aliases, and those in other languages. */
function namesOfTerm({ name, aliases, translations = {} }: Term): string[] {
  return [...new Set([name, ...aliases, ...Object.values(translations).map((translation) => translation.name)])]
}

/** Equal for a name and an id that was made from it, whatever became of its spaces, accents and apostrophes. */
export function idKey(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, '') || text
}

export const nameKeysOf = memoiseWeakly((term: Term) => namesOfTerm(term).map(nameKey))
const byName = memoiseWeakly((terms: Terms) => indexBy(liveItems(terms), nameKeysOf))
const byExternalId = memoiseWeakly((terms: Terms) => indexBy(liveItems(terms), ({ externalIds = [] }) => externalIds))

/** Whether a list of cards or units has been brought in, so that readers look things up by those. */
export const hasTermTexts = memoiseWeakly((terms: Terms) => [...terms.values()].some(({ text }) => text))

/** The term with this id, or else with this among the game's own ids. Either may be in any letter case. */
export function termWithId({ terms }: Register, id: string): Term | undefined {
  const external = [id, id.toLowerCase(), id.toUpperCase()].flatMap((given) => byExternalId(terms).get(given) ?? [])
  return findItem(terms, id.toLowerCase()) ?? external[0]
}

/** The one term that has this name in any language. Where several have it, only a term's own name decides. */
export function termCalled({ terms }: Register, name: string): Term | undefined {
  const all = byName(terms).get(nameKey(name)) ?? []
  const [only, ...others] = all.length > 1 ? all.filter((term) => nameKey(term.name) === nameKey(name)) : all
  return others.length === 0 ? only : undefined
}

const byShortName = memoiseWeakly((terms: Terms) =>
  indexBy(liveItems(terms), (term) =>
    namesOfTerm(term).flatMap((name) => (name.includes(': ') ? nameKey(name.split(': ')[0] ?? '') : [])),
  ),
)

/** Like `termCalled`, and a name's part before its colon will do if no other term shares it: "Ada" for "Ada: Harbour Pilot". */
export function termSoughtAs(register: Register, name: string): Term | undefined {
  const [only, ...others] = new Set(byShortName(register.terms).get(nameKey(name)))
  return termCalled(register, name) ?? (others.length === 0 ? only : undefined)
}

/** The terms that have these words, the last perhaps unfinished, in one of their names. Those that start so come first. */
export function termsMatching({ terms }: Register, typed: string): Term[] {
  const key = nameKey(typed)
  const names = [...byName(terms).keys()].filter((name) => name.startsWith(key) || name.includes(` ${key}`))
  names.sort((a, b) => Number(b.startsWith(key)) - Number(a.startsWith(key)) || a.length - b.length)
  return [...new Set(names.flatMap((name) => byName(terms).get(name) ?? []))]
}

/** A shorter name is too often one letter from another word. */
const MIN_LETTERS_FOR_TYPO = 6

/** The terms with a name that is one typing mistake from these words. */
export function termsMistyped({ terms }: Register, typed: string): Term[] {
  const key = nameKey(typed)
  if (key.length < MIN_LETTERS_FOR_TYPO) return []
  return [...byName(terms)].flatMap(([name, named]) => (isWithinEdits(name, key, 1) ? named : []))
}

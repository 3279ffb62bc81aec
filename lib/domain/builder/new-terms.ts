import type { View } from '../ledger/view'
import { currentRulings } from '../precedent/listings'
import { newFiling } from '../register/edit'
import type { Term } from '../register/items'
import { applyEdit, liveItems } from '../register/lookup'
import { outermostNamings, textsOf } from '../terms/recognise'
import { thingKey } from '../words/thing-key'
import { contentWords } from '../words/tokenise'
import type { Catalogues } from './catalogue'
import { bareName, termsByKey } from './names'
import { nearMatches, unboundByName } from './near'
import { perCatalogues } from './per-catalogues'

/** What comes before a word that has a capital anyway: the start of a sentence, or of a name such as "Banner of the". */
const CAPITAL_EXPECTED = /(^|[.?!:\n"“(-]|\p{Lu}[\p{L}'’]* (of|of the)?) ?$/u
/** What follows the first word of a longer name: "-born", " Guard", " of the Marsh". */
const NAME_GOES_ON = /^(-|( of( the)?)? \p{Lu})/u

/**
 * Gives a term for each thing in the catalogues that has none, and that the rulings write as a proper name: mostly in
 * capitals, and not only at the start of a sentence or of a longer name.
 */
export const missingTerms = perCatalogues((view, catalogues): Term[] => {
  const candidates = new Map(
    fileTerms(view, unboundNames(view, catalogues)).map((term) => [term, { proper: 0, common: 0 }]),
  )
  const register = applyEdit(view.register, { terms: [...candidates.keys()] })
  const texts = currentRulings(view).flatMap(({ content }) => textsOf(content))
  for (const text of candidates.size > 0 ? texts : []) {
    for (const { term, start, end } of outermostNamings(register, text)) {
      const uses = candidates.get(term)
      if (!uses) continue
      const words = contentWords(text.slice(start, end))
      const before = text.slice(Math.max(0, start - 20), start)
      const isAlone = !CAPITAL_EXPECTED.test(before) && !NAME_GOES_ON.test(text.slice(end, end + 10))
      if (words.some(({ raw }) => /^\p{Ll}/u.test(raw))) uses.common++
      else if (words.length > 1 || isAlone) uses.proper++
    }
  }
  const chosen = [...candidates].filter(([, { proper, common }]) => proper > common)
  return fileTerms(view, chosen.map(([{ name }]) => name).sort())
})

/** Gives the names with no term, apart from groups, categories, near matches, books and the game. */
function unboundNames(view: View, catalogues: Catalogues): string[] {
  const near = new Set(
    nearMatches(view, catalogues).flatMap(({ elements, why }) => (why === 'spelling' ? elements : [])),
  )
  const titles = [...view.settings.title.split(' '), ...liveItems(view.register.publications).map(({ name }) => name)]
  const taken = new Set([...termsByKey(view.register).keys(), ...titles.map(thingKey)])
  return [...unboundByName(view, catalogues)].flatMap(([key, elements]) => {
    const things = elements.filter(
      (element) => element.kind !== 'group' && element.kind !== 'category' && !near.has(element),
    )
    const names = things.map(({ name }) => bareName(name))
    const name =
      names.find((written) => /\p{Ll}/u.test(written)) ??
      names[0]?.replace(/(?<=[\p{L}'’])\p{Lu}/gu, (letter) => letter.toLowerCase())
    return name && !taken.has(key) && /^\p{Lu}[^?:\d]{2,60}\p{L}$/u.test(name) ? name : []
  })
}

function fileTerms({ register }: View, names: string[]): Term[] {
  const filed = new Map(register.terms)
  return names.map((name) => {
    const term = { name, aliases: [], ...newFiling(filed, name, 'term') }
    filed.set(term.id, term)
    return term
  })
}

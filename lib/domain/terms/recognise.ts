import { perView, type Ruling, type View } from '../ledger/view'
import { currentRulings } from '../precedent/listings'
import type { Register, Term } from '../register/items'
import { findItems } from '../register/lookup'
import { toPlainText } from '../richtext/plain-text'
import { headline, type Wording } from '../rulings/content'
import { type Token, tokenise } from '../search/tokens'
import { findPhrases, type Lexicon, lexiconOf } from './lexicon'

/** Where a text names a term, by offsets. */
export interface Naming {
  term: Term
  start: number
  end: number
}

/** The terms that a text names, nested ones too. `tokens` are the text's. */
export function namingsIn(lexicon: Lexicon, text: string, tokens: Token[]): Naming[] {
  const isShouted = !/\p{Ll}/u.test(text)
  return findPhrases(lexicon, tokens).flatMap(({ phrase: { term, isName, letters }, first, last }) => {
    const [{ start, raw, isStop }, { end }] = [tokens[first], tokens[last]] as [Token, Token]
    const isMeant = letters
      ? (raw.startsWith(letters) || raw === letters.toUpperCase()) && !(isShouted && isStop)
      : !(isStop && first === last)
    return isName &&
      isMeant &&
      (first === last || !/[.,;:?!\n]\s/.test(text.slice(start, end)) || /[.,:]/.test(term.name))
      ? { term, start, end }
      : []
  })
}

/** Without those that stand inside another: "Steam Tank", but not the "Tank" in it. */
export function outermostNamings(register: Register, text: string): Naming[] {
  let reached = 0
  return namingsIn(lexiconOf(register), text, tokenise(text)).filter(({ start, end }) => {
    const isOuter = start >= reached
    if (isOuter) reached = end
    return isOuter
  })
}

function givenTerms(register: Register, { terms, constraints = [] }: Wording): Term[] {
  return findItems(register.terms, [...terms, ...constraints.flatMap((constraint) => constraint.terms)])
}

const recognised = new WeakMap<Register['terms'], WeakMap<Wording, Term[]>>()

/** The terms that it is filed under or has list checks on, then those that its question and answer name. */
export function termsOf(register: Register, wording: Wording): Term[] {
  const known = recognised.get(register.terms) ?? new WeakMap<Wording, Term[]>()
  recognised.set(register.terms, known)
  const named = (): Term[] =>
    register.terms.size === 0
      ? []
      : [wording.question ?? '', toPlainText(wording.answer)].flatMap((text) =>
          outermostNamings(register, text).map(({ term }) => term),
        )
  const terms = known.get(wording) ?? [...new Set([...givenTerms(register, wording), ...named()])]
  known.set(wording, terms)
  return terms
}

/** What it asks about: the terms that it is filed under, then those that its question, or a statement's start, names. */
export function subjectsOf(register: Register, wording: Wording): Term[] {
  const named = outermostNamings(register, headline(wording)).map(({ term }) => term)
  return [...new Set([...givenTerms(register, wording), ...named])]
}

/** The current rulings that concern each term, in order of id. */
export const rulingsByTerm = perView((view) => {
  const byTerm = new Map<Term, Ruling[]>()
  for (const ruling of currentRulings(view))
    for (const term of termsOf(view.register, ruling.content))
      if (!byTerm.get(term)?.push(ruling)) byTerm.set(term, [ruling])
  return byTerm
})

/** Those that are filed under it or ask about it come first, as `about`. */
export function rulingsOnTerm(view: View, term: Term): { about: Ruling[]; mentioning: Ruling[] } {
  const { register } = view
  const all = rulingsByTerm(view).get(term) ?? []
  const about = new Set(all.filter(({ content }) => subjectsOf(register, content).includes(term)))
  return { about: [...about], mentioning: all.filter((ruling) => !about.has(ruling)) }
}

import { indexBy } from '../index-by'
import { perView, type Ruling, type View } from '../ledger/view'
import { memoiseWeakly } from '../memoise'
import { currentRulings } from '../precedent/listings'
import type { Register, Term } from '../register/items'
import { findItems } from '../register/lookup'
import { toPlainText } from '../richtext/plain-text'
import { headline, type Wording } from '../rulings/content'
import { type Token, tokenise } from '../words/tokenise'
import { findPhrases, type Lexicon, lexiconOf } from './lexicon'

/** Where a text names a term, by offsets. */
export interface Naming {
  term: Term
  start: number
  end: number
}

/** The terms that a text names, nested ones too. `tokens` are the text's. */
export function namingsIn(lexicon: Lexicon, text: string, tokens: Token[]): Naming[] {
  const isAllCapitals = !/\p{Ll}/u.test(text)
  return findPhrases(lexicon, tokens).flatMap(({ phrase: { term, isName, letters }, first, last }) => {
    const { start, raw, isStop } = tokens[first] as Token
    const { end } = tokens[last] as Token
    const isMeant = letters
      ? (raw.startsWith(letters) || raw === letters.toUpperCase()) && !(isAllCapitals && isStop)
      : !(isStop && first === last)
    const spansClauses = first < last && /[.,;:?!\n]\s/.test(text.slice(start, end)) && !/[.,:]/.test(term.name)
    return isName && isMeant && !spansClauses ? { term, start, end } : []
  })
}

/** Finds where a text names terms, but not inside a longer name: "Steam Tank", and not the "Tank" in it. */
export function outermostNamings(register: Pick<Register, 'terms'>, text: string): Naming[] {
  let reached = 0
  return namingsIn(lexiconOf(register), text, tokenise(text)).filter(({ start, end }) => {
    const isOuter = start >= reached
    if (isOuter) reached = end
    return isOuter
  })
}

export function termsNamedIn(register: Pick<Register, 'terms'>, text: string): Term[] {
  return outermostNamings(register, text).map(({ term }) => term)
}

function givenTerms(register: Pick<Register, 'terms'>, { terms, constraints = [] }: Wording): Term[] {
  return findItems(register.terms, [...terms, ...constraints.flatMap((constraint) => constraint.terms)])
}

const recognised = memoiseWeakly((terms: Register['terms']) =>
  memoiseWeakly((wording: Wording) => {
    const texts = terms.size === 0 ? [] : textsOf(wording)
    const named = texts.flatMap((text) => termsNamedIn({ terms }, text))
    return [...new Set([...givenTerms({ terms }, wording), ...named])]
  }),
)

/** The texts in which terms are recognised. */
export function textsOf({ question, answer }: Wording): string[] {
  return [question ?? '', toPlainText(answer)]
}

/** The terms that it is filed under or has list checks on, then those that its question and answer name. */
export function termsOf(register: Register, wording: Wording): Term[] {
  return recognised(register.terms)(wording)
}

/** What it asks about: the terms that it is filed under, then those that its question, or a statement's start, names. */
export function subjectsOf(register: Register, wording: Wording): Term[] {
  return [...new Set([...givenTerms(register, wording), ...termsNamedIn(register, headline(wording))])]
}

/** The current rulings that concern each term, in order of id. */
export const rulingsByTerm = perView((view) =>
  indexBy(currentRulings(view), ({ content }) => termsOf(view.register, content)),
)

/** Gives the current rulings that are filed under a term or ask about it, and those that only mention it. */
export function rulingsOnTerm(view: View, term: Term): { about: Ruling[]; mentioning: Ruling[] } {
  const all = rulingsByTerm(view).get(term) ?? []
  const about = new Set(all.filter(({ content }) => subjectsOf(view.register, content).includes(term)))
  return { about: [...about], mentioning: all.filter((ruling) => !about.has(ruling)) }
}

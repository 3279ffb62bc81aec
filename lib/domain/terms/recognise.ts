import { indexBy } from '../index-by'
import { perView, type Ruling, type View } from '../ledger/view'
import { memoiseWeakly } from '../memoise'
import { currentRulings } from '../precedent/listings'
import type { Register, Term } from '../register/items'
import { changedItems, findItems } from '../register/lookup'
import { toPlainText } from '../richtext/plain-text'
import { headline, type Wording } from '../rulings/content'
import { isHouseRule } from '../rulings/ids'
import { nameKey } from '../text'
import { type Token, tokenise } from '../words/tokenise'
import { nameKeysOf, termSoughtAs } from './find-term'
import { findPhrases, type Lexicon, lexiconOf, outlineOf, waysToSay } from './lexicon'
import { isWrittenAsName } from './proper-names'

/** Where a text names a term, by offsets. */
export interface Naming {
  term: Term
  start: number
  end: number
}

/**
 * The terms that a text names, nested ones too. `tokens` are the text's. With `isMidSentence`, the text goes on with a
 * sentence that began before it.
 */
export function namingsIn(lexicon: Lexicon, text: string, tokens: Token[], isMidSentence = false): Naming[] {
  const isAllCapitals = !/\p{Ll}/u.test(text)
  return findPhrases(lexicon, tokens).flatMap((occurrence) => {
    const { first, last } = occurrence
    const { term, isName, letters } = occurrence.phrase
    const { start, raw, isStop } = tokens[first] as Token
    const { end } = tokens[last] as Token
    const isMeant = letters
      ? (raw.startsWith(letters) || raw === letters.toUpperCase()) && !(isAllCapitals && isStop)
      : !(isStop && first === last)
    const spansClauses = first < last && /[.,;:?!\n]\s/.test(text.slice(start, end)) && !/[.,:]/.test(term.name)
    const isNamed = isName && isMeant && !spansClauses && isWrittenAsName(occurrence, text, tokens, isMidSentence)
    return isNamed ? { term, start, end } : []
  })
}

/** Finds where a text names terms, but not inside a longer name: "Steam Tank", and not the "Tank" in it. */
export function outermostNamings(
  register: Pick<Register, 'terms'>,
  text: string,
  tokens = tokenise(text),
  isMidSentence = false,
): Naming[] {
  let reached = 0
  return namingsIn(lexiconOf(register), text, tokens, isMidSentence).filter(({ start, end }) => {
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

type Terms = Register['terms']

/** What a wording was last found to name, with which terms, and the outline of its words. */
const lastRead = new WeakMap<Wording, { terms: WeakRef<Terms>; named: Term[]; outline: string }>()

/** The lists of terms that were last read with. They are kept, so that the next can be compared with them. */
const recentTerms: Terms[] = []
const KEPT_LISTS = 3

/** With more changed phrases than this, reading a text again is quicker than looking for each in it. */
const MAX_CHANGED_PHRASES = 200

const changedPhrases = memoiseWeakly((now: Terms) =>
  memoiseWeakly((then: Terms) =>
    changedItems(then, now).flatMap((term) => waysToSay(term).phrases.map(({ keys }) => outlineOf(keys))),
  ),
)

/** After an edit of the terms, only the wordings that have one of the edited phrases are read again. */
function namedIn(terms: Terms, reference: WeakRef<Terms>, wording: Wording): Term[] {
  const last = lastRead.get(wording)
  const then = last?.terms.deref()
  const changed = then && changedPhrases(terms)(then)
  if (
    last &&
    changed &&
    changed.length <= MAX_CHANGED_PHRASES &&
    !changed.some((phrase) => last.outline.includes(phrase))
  ) {
    last.terms = reference
    return last.named
  }
  const texts = textsOf(wording).map((text) => ({ text, tokens: tokenise(text) }))
  const named = texts.flatMap(({ text, tokens }) => outermostNamings({ terms }, text, tokens).map(({ term }) => term))
  const outline = last?.outline ?? outlineOf(texts.flatMap(({ tokens }) => tokens.map(({ key }) => key)))
  lastRead.set(wording, { terms: reference, named, outline })
  return named
}

const recognised = memoiseWeakly((terms: Terms) => {
  const reference = new WeakRef(terms)
  if (recentTerms.push(terms) > KEPT_LISTS) recentTerms.shift()
  return memoiseWeakly((wording: Wording) => {
    const named = terms.size === 0 ? [] : namedIn(terms, reference, wording)
    return [...new Set([...givenTerms({ terms }, wording), ...named])]
  })
})

/** The texts in which terms are recognised. */
export function textsOf({ question, answer }: Wording): string[] {
  return [question ?? '', toPlainText(answer)]
}

/**
 * The terms that it is filed under or has list checks on, then those that its question and answer name. Given the id of
 * its ruling, it leaves out the matches that an archivist excluded.
 */
export function termsOf(register: Register, wording: Wording, id: string | undefined): Term[] {
  return withoutExcluded(register, wording, id, recognised(register.terms)(wording))
}

/** What it asks about: the terms that it is filed under, then those that its question, or a statement's start, names. */
export function subjectsOf(register: Register, wording: Wording, id: string | undefined): Term[] {
  const all = new Set([...givenTerms(register, wording), ...termsNamedIn(register, headline(wording))])
  return withoutExcluded(register, wording, id, [...all])
}

function withoutExcluded(register: Register, wording: Wording, id: string | undefined, terms: Term[]): Term[] {
  const isExcluded = (term: Term): boolean =>
    id !== undefined && Boolean(term.excluded?.includes(id)) && !givenTerms(register, wording).includes(term)
  return terms.some(isExcluded) ? terms.filter((term) => !isExcluded(term)) : terms
}

/** The current rulings that concern each term, in order of id. */
export const rulingsByTerm = perView((view) =>
  indexBy(currentRulings(view), ({ id, content }) => termsOf(view.register, content, id)),
)

export interface RulingsOnTerm {
  /** Those that are filed under it, then those that ask about it. */
  about: Ruling[]
  /** The first of those two. */
  filed: Ruling[]
  mentioning: Ruling[]
}

/** Gives the current rulings that concern a term, by how closely they do. */
export function rulingsOnTerm(view: View, term: Term): RulingsOnTerm {
  const all = rulingsByTerm(view).get(term) ?? []
  const filed = all.filter(({ content }) => givenTerms(view.register, content).includes(term))
  const about = new Set([
    ...filed,
    ...all.filter(({ id, content }) => subjectsOf(view.register, content, id).includes(term)),
  ])
  return { about: [...about], filed, mentioning: all.filter((ruling) => !about.has(ruling)) }
}

const houseRules = perView((view) => currentRulings(view).filter(({ id }) => isHouseRule(id)))

/**
 * An event's house rules that have one of a term's names, however it is written. "Gull is banned." must be found,
 * although a single word that opens a sentence does not otherwise count as a name.
 */
export function houseRulesOn(view: View, term: Term): Ruling[] {
  const shortName = term.name.split(': ')[0] ?? ''
  const names = [...nameKeysOf(term), ...(termSoughtAs(view.register, shortName) === term ? [nameKey(shortName)] : [])]
  return houseRules(view).filter(({ id, content }) => {
    const words = ` ${nameKey(textsOf(content).join(' '))} `
    return termsOf(view.register, content, id).includes(term) || names.some((name) => words.includes(` ${name} `))
  })
}

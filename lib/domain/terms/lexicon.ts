import { memoiseWeakly } from '../memoise'
import type { Register, Term } from '../register/items'
import { liveItems } from '../register/lookup'
import { stemOf } from '../words/stem'
import { type Token, tokenise } from '../words/tokenise'

/** One way of saying a term. */
export interface Phrase {
  term: Term
  keys: string[]
  /** Its first key, its first two, and so on to all of them, each joined by spaces. */
  starts: string[]
  /** A name or an alias is recognised in rulings too. A search word or a translation only leads a query to the term. */
  isName: boolean
  written: string
  /** Set for an abbreviation, as it is written. In a ruling, "US" is one and "us" is not. */
  letters: string | null
}

export interface Lexicon {
  /** By their keys, joined by spaces. The start of a longer phrase has a list too, if only an empty one. */
  phrases: Map<string, Phrase[]>
}

/** Where a text says a phrase: from one token up to another, inclusive. */
export interface Occurrence {
  phrase: Phrase
  first: number
  last: number
}

export const ARTICLES = new Set(['the', 'a', 'an'])
/** Two to five characters with at least two capitals, as in "ItP". */
const ABBREVIATION = /^(?=(?:.*\p{Lu}){2})[\p{L}\d]{2,5}$/u

const NO_PHRASES: Phrase[] = []

const lexicons = memoiseWeakly(buildLexicon)

export function lexiconOf({ terms }: Pick<Register, 'terms'>): Lexicon {
  return lexicons(terms)
}

function buildLexicon(terms: Register['terms']): Lexicon {
  const phrases: Lexicon['phrases'] = new Map()
  for (const phrase of liveItems(terms).flatMap((term) => waysToSay(term).phrases)) {
    for (const start of phrase.starts) if (!phrases.has(start)) phrases.set(start, NO_PHRASES)
    const whole = phrase.starts.at(-1) as string
    phrases.set(whole, [...(phrases.get(whole) as Phrase[]), phrase])
  }
  return { phrases }
}

/** Gives keys as one text without its articles. A text can say a phrase only if this, of its keys, includes that of the phrase's. */
export function outlineOf(keys: string[]): string {
  return ['', ...keys.filter((key) => !ARTICLES.has(key)), ''].join(' ')
}

/** A term's phrases and their words. They are kept with the term, so an edit of one term reads only that one again. */
export const waysToSay = memoiseWeakly((term: Term): { phrases: Phrase[]; words: string[] } => {
  const phrases: Phrase[] = []
  const words: string[] = []
  const names = [term.name, ...term.aliases]
  const translated = Object.values(term.translations ?? {}).flatMap(({ name }) => (names.includes(name) ? [] : name))
  for (const [index, text] of [...names, ...(term.searchWords ?? []), ...translated].entries()) {
    const isName = index < names.length && term.recognition !== 'off'
    const tokens = tokenise(text).filter(({ folded }) => !ARTICLES.has(folded))
    const letters = ABBREVIATION.test(text) ? text : null
    const joined = tokens.map(({ folded }) => folded).join('')
    const spellings = [tokens.map(({ key }) => key), ...(tokens.length === 2 ? [[stemOf(joined)]] : [])]
    // German without its umlauts is "Angriffsstaerke" as often as "Angriffsstarke".
    if (/[äöü]/i.test(text))
      spellings.push(tokenise(text.normalize('NFD').replaceAll('\u0308', 'e')).map(({ key }) => key))
    for (const keys of spellings) {
      const starts = keys.map((_, last) => keys.slice(0, last + 1).join(' '))
      if (keys[0]) phrases.push({ term, keys, starts, isName, written: text, letters })
    }
    for (const { folded, isStop } of tokens) if (!isStop) words.push(folded)
  }
  return { phrases, words }
})

/** Every phrase that the tokens say, nested ones too: in order, and of those that start together the longest first. */
export function findPhrases({ phrases }: Lexicon, tokens: Pick<Token, 'key'>[]): Occurrence[] {
  const found: Occurrence[] = []
  for (const [first, { key }] of tokens.entries()) {
    const place = found.length
    let said = key
    let last = first
    for (let ending = phrases.get(said); ending; ending = phrases.get(said)) {
      found.splice(place, 0, ...ending.map((phrase) => ({ phrase, first, last })))
      last += ARTICLES.has(tokens[last + 1]?.key ?? '') ? 2 : 1
      if (last >= tokens.length) break
      said += ` ${tokens[last]?.key}`
    }
  }
  return found
}

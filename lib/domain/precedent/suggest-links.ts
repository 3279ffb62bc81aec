import { intern } from '../index-by'
import { perView, perWording, type Ruling, type View } from '../ledger/view'
import { describePlace } from '../locator'
import { memoiseWeakly } from '../memoise'
import { t } from '../messages/message'
import type { Register } from '../register/items'
import { findItems } from '../register/lookup'
import { toPlainText } from '../richtext/plain-text'
import type { Wording } from '../rulings/content'
import { listedInQuotes, nameKey } from '../text'
import { capitalisedNames } from '../words/capitalised'
import { contentWords } from '../words/tokenise'
import { authorityOf, currentRulings } from './listings'
import { backlinksTo, citationsOf } from './relations'

export interface LinkSuggestion {
  ruling: Ruling
  /** What the two have in common, a phrase each. */
  shared: string[]
}

// These numbers were chosen by hand.
/** What each kind of trait weighs. */
const WEIGHTS = { term: 3, name: 2.5, page: 1.5, word: 1 }
/** A question says best what a ruling is about, so a trait counts this many times there. */
const QUESTION_BOOST = 2
const MIN_LIKENESS = 0.08
/** A trait is rare if at most this many rulings have it. */
const RARE = 10
/** Two rulings that name the same rare thing bear on each other, however unlike their other words are. */
const RARE_NAME_BONUS = 0.1
/** A word that is not rare, and is in more than one of this many rulings, is not given as a reason. */
const COMMON_ONE_IN = 20

type Kind = keyof typeof WEIGHTS

/** Something that two rulings can share. */
interface Trait {
  kind: Kind
  label: string
  weight: number
}

/**
 * Gives the current rulings that are most like this one and not yet linked with it, best first.
 * `from` is the view that the ruling belongs to, if the suggestions are to come from another edition's.
 */
export function suggestLinks(view: View, ruling: Ruling, limit: number, from = view): LinkSuggestion[] {
  const traits = traitsOf(from, ruling.content, from === view)
  const linked = [ruling.id, ...ruling.content.links.map((link) => link.ruling)]
  linked.push(...backlinksTo(view, ruling.id).map((link) => link.from.id))
  const likenessOf = likenessTo(view, traits)
  const alike = currentRulings(view)
    .map((other) => ({ other, likeness: likenessOf(other) }))
    .filter(({ other, likeness }) => likeness >= MIN_LIKENESS && !linked.includes(other.id))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ other }) => other)
  // One authority's rulings read most alike, so half of the places are kept for those of other authorities.
  const foreign = alike.filter((other) => authorityOf(view, other) !== authorityOf(view, ruling))
  const chosen = [...new Set([...foreign.slice(0, Math.ceil(limit / 2)), ...alike])].slice(0, limit)
  return alike
    .filter((other) => chosen.includes(other))
    .map((other) => ({ ruling: other, shared: describe(sharedTraits(view, traits, other)) }))
}

/** Gives a measure of how alike a ruling's traits are to these: their cosine, weighted by rarity, plus any bonus. */
function likenessTo(view: View, traits: Map<string, Trait>): (other: Ruling) => number {
  const { numberOf, holders, rarities, rarityOf } = statisticsOf(view)
  const values = new Float64Array(holders.length)
  const isRareName = new Uint8Array(holders.length)
  for (const [key, { kind, weight }] of traits) {
    const number = numberOf(key)
    values[number] = weight * rarityOf(key) ** 2
    isRareName[number] = Number((kind === 'name' || kind === 'term') && (holders[number] ?? 0) <= RARE)
  }
  const length = Math.hypot(...[...traits].map(([key, { weight }]) => weight * rarityOf(key)))
  return ({ content }) => {
    const { keys, weights } = packedTraits(view, content)
    let product = 0
    let squares = 0
    let bonus = 0
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at] as number
      const weight = weights[at] as number
      product += weight * (values[key] as number)
      squares += (weight * (rarities[key] as number)) ** 2
      if (isRareName[key]) bonus = RARE_NAME_BONUS
    }
    return product / length / Math.sqrt(squares) + bonus
  }
}

/** Gives the traits that the other ruling has too, the rarest first. */
function sharedTraits(view: View, traits: Map<string, Trait>, other: Ruling): Trait[] {
  const { numberOf, holders, rarityOf } = statisticsOf(view)
  const common = Math.max(RARE, currentRulings(view).length / COMMON_ONE_IN)
  const theirs = traitsOf(view, other.content, true)
  return [...traits]
    .filter(([key, { kind }]) => theirs.has(key) && (kind !== 'word' || (holders[numberOf(key)] ?? 0) <= common))
    .sort(([a], [b]) => rarityOf(b) - rarityOf(a))
    .map(([, trait]) => trait)
}

/** A number for each trait's key. It lasts as long as the packed traits that use it. */
const numbersIn = memoiseWeakly((_: Register) => new Map<string, number>())

/** Every ruling's traits are kept in memory, so they are packed into arrays of numbers. */
const packedTraits = perWording((view, wording) => {
  const traits = traitsOf(view, wording, true)
  return {
    keys: Int32Array.from(traits.keys(), (key) => intern(numbersIn(view.register), key)),
    weights: Float32Array.from(traits.values(), ({ weight }) => weight),
  }
})

/** How many rulings have each trait, and how rare that makes it, by the trait's number. */
const statisticsOf = perView((view) => {
  const all = currentRulings(view).map(({ content }) => packedTraits(view, content).keys)
  const numbers = numbersIn(view.register)
  const holders = new Int32Array(numbers.size)
  for (const keys of all) for (const key of keys) holders[key] = (holders[key] as number) + 1
  const rarities = Float64Array.from(holders, (count) => Math.log(1 + all.length / (count || 1)))
  const numberOf = (key: string): number => numbers.get(key) ?? -1
  const rarityOf = (key: string): number => rarities[numberOf(key)] ?? Math.log(1 + all.length)
  return { numberOf, holders, rarities, rarityOf }
})

/** Gives a wording's traits by key. `withPages` is false for another edition, where pages mean nothing. */
function traitsOf(view: View, wording: Wording, withPages: boolean): Map<string, Trait> {
  const traits = new Map<string, Trait>()
  const add = (kind: Kind, key: string, label: string, boost = 1): void =>
    void traits.set(`${kind} ${key}`, { kind, label, weight: WEIGHTS[kind] * boost })
  const addText = (text: string, boost: number): void => {
    // Many answers start with "Yes", which says nothing of their subject.
    for (const { raw, key } of contentWords(text))
      if (key.length > 2 && key !== 'yes') add('word', key, raw.toLowerCase(), boost)
    for (const { label, words } of capitalisedNames(text))
      add('name', words.map(({ key, isStop }) => (isStop ? '' : key)).join(' '), label, boost)
  }
  for (const { name } of findItems(view.register.terms, wording.terms)) add('term', nameKey(name), name)
  for (const { publication: book, pages } of withPages ? citationsOf(view, wording) : [])
    if (book) for (const page of pages) add('page', `${book.id} ${page}`, describePlace(book.name, { pages: [page] }))
  addText(toPlainText(wording.answer), 1)
  addText(wording.question ?? '', QUESTION_BOOST)
  return traits
}

/** Gives a phrase for each kind of shared trait, with its first few. */
function describe(shared: Trait[]): string[] {
  const ofKind = (kind: Kind): string[] => shared.flatMap((trait) => (trait.kind === kind ? trait.label : []))
  const named = [...ofKind('term'), ...ofKind('name')].join(' ').toLowerCase()
  const quoted = (texts: string[], most: number): string => listedInQuotes(texts.slice(0, most))
  const words = ofKind('word').filter((word) => !named.includes(word))
  const lists = {
    term: quoted(ofKind('term'), 3),
    name: quoted(ofKind('name'), 3),
    page: ofKind('page').slice(0, 2).join('; '),
    word: quoted(words, 4),
  }
  return Object.entries(lists).flatMap(([kind, list]) => (list ? t('ruling.sharedTraits', { kind, list }) : []))
}

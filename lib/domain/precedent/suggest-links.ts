import { describePlace } from '../ledger/review-cause'
import { perView, perWording, type Ruling, type View } from '../ledger/view'
import { memoiseWeakly } from '../memoise'
import { t } from '../messages/message'
import type { Register } from '../register/items'
import { findItem, findItems } from '../register/lookup'
import { toPlainText } from '../richtext/plain-text'
import type { Wording } from '../rulings/content'
import { listed, nameKey } from '../text'
import { contentWords, tokenise } from '../words/tokenise'
import { currentRulings } from './listings'
import { backlinksTo, citationsOf } from './relations'

export interface LinkSuggestion {
  ruling: Ruling
  /** What the two have in common, a phrase each. */
  shared: string[]
}

const KINDS = { term: 3, name: 2.5, page: 1.5, word: 1 }
type Kind = keyof typeof KINDS

/** Something that two rulings can share. A question says best what a ruling is about, so it counts double there. */
interface Trait {
  kind: Kind
  label: string
  weight: number
}

/** Rules texts capitalise the names of things: "Banner of the Marsh", "Steam Engine". */
const NAME = /\p{Lu}[\p{L}'’-]+(?: (?:of (?:the )?|to |in )?\p{Lu}[\p{L}'’-]+)+/gu
const [LEAST_LIKENESS, KINSHIP, RARE] = [0.08, 0.1, 10]

/**
 * The current rulings most like this one that it is not linked with, by the cosine of their traits, of which the rare
 * ones weigh most. `from` is the view that it belongs to, if the suggestions are to come from another edition's.
 */
export function suggestLinks(view: View, ruling: Ruling, limit: number, from = view): LinkSuggestion[] {
  const { rulings, holders, rarity: rarityOf } = indexOf(view)
  const own = traitsOf(from, ruling.content, from === view)
  const numbers = numbersIn(view.register)
  const held = (key: string): number => holders[numbers.get(key) ?? -1] ?? 0
  const rarity = (key: string): number => rarityOf[numbers.get(key) ?? -1] ?? Math.log(1 + rulings.length)
  const [worth, isRareName] = [new Float64Array(holders.length), new Uint8Array(holders.length)]
  for (const [key, { kind, weight }] of own) {
    const number = numbers.get(key) ?? holders.length
    worth[number] = weight * rarity(key) ** 2
    isRareName[number] = Number((kind === 'name' || kind === 'term') && held(key) <= RARE)
  }
  const length = Math.hypot(...[...own].map(([key, { weight }]) => weight * rarity(key)))
  const likenessOf = ({ content }: Ruling): number => {
    const { keys, weights } = packedTraits(view, content)
    let [score, squares, isKin] = [0, 0, 0]
    for (let at = 0; at < keys.length; at++) {
      const [key, weight] = [keys[at] as number, weights[at] as number]
      score += weight * (worth[key] as number)
      squares += (weight * (rarityOf[key] as number)) ** 2
      // Two rulings on the same rarely named thing bear on each other, however unlike their other words are.
      isKin |= isRareName[key] as number
    }
    return score / length / Math.sqrt(squares) + isKin * KINSHIP
  }
  const linked = [ruling.id, ...ruling.content.links.map((link) => link.ruling)]
  linked.push(...backlinksTo(view, ruling.id).map((link) => link.from.id))

  const alike = rulings
    .map((other) => ({ other, likeness: likenessOf(other) }))
    .filter(({ other, likeness }) => likeness >= LEAST_LIKENESS && !linked.includes(other.id))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ other }) => other)
  // Its own authority's rulings read most alike, and must not crowd out those that an archivist knows least.
  const authorityOf = ({ content }: Ruling): unknown => findItem(view.register.authorities, content.authority)
  const foreign = alike.filter((other) => authorityOf(other) !== authorityOf(ruling)).slice(0, Math.ceil(limit / 2))
  const isCommon = (key: string): boolean => held(key) > Math.max(RARE, rulings.length / 20)
  const chosen = new Set([...new Set([...foreign, ...alike])].slice(0, limit))
  return alike
    .filter((other) => chosen.has(other))
    .map((other) => {
      const theirs = traitsOf(view, other.content, true)
      const shared = [...own].filter(([key, { kind }]) => theirs.has(key) && (kind !== 'word' || !isCommon(key)))
      return {
        ruling: other,
        shared: describe(shared.sort(([a], [b]) => rarity(b) - rarity(a)).map(([, trait]) => trait)),
      }
    })
}

/** A number for each trait. It lasts as long as the packed traits that use it. */
const numbersIn = memoiseWeakly((_: Register) => new Map<string, number>())

/** Every ruling's are kept, so they have to be small. */
const packedTraits = perWording((view, wording) => {
  const [traits, numbers] = [traitsOf(view, wording, true), numbersIn(view.register)]
  return {
    keys: Int32Array.from(traits.keys(), (key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1),
    weights: Float32Array.from(traits.values(), ({ weight }) => weight),
  }
})

/** By a trait's number: how many rulings have it, and how rare that makes it. */
const indexOf = perView((view) => {
  const rulings = currentRulings(view)
  const all = rulings.map(({ content }) => packedTraits(view, content).keys)
  const holders = new Int32Array(numbersIn(view.register).size)
  for (const keys of all) for (const key of keys) holders[key] = (holders[key] as number) + 1
  return {
    rulings,
    holders,
    rarity: Float64Array.from(holders, (count) => Math.log(1 + rulings.length / (count || 1))),
  }
})

/** Pages mean nothing in another edition. */
function traitsOf(view: View, wording: Wording, withPages: boolean): Map<string, Trait> {
  const traits = new Map<string, Trait>()
  const add = (kind: Kind, key: string, label: string, times = 1): void =>
    void traits.set(`${kind} ${key}`, { kind, label, weight: KINDS[kind] * times })

  for (const { name } of findItems(view.register.terms, wording.terms)) add('term', nameKey(name), name)
  for (const { publication, pages } of withPages ? citationsOf(view, wording) : [])
    for (const page of publication ? pages : [])
      add('page', `${publication?.id} ${page}`, describePlace(publication?.name ?? '', [page]))
  for (const [text, times] of [
    [toPlainText(wording.answer), 1],
    [wording.question ?? '', 2],
  ] as const) {
    for (const { raw, key } of contentWords(text)) if (key.length > 2) add('word', key, raw.toLowerCase(), times)
    for (const [phrase] of text.matchAll(NAME)) {
      const words = tokenise(phrase)
      const name = words.slice(words.findIndex(({ isStop }) => !isStop))
      const label = phrase.slice(name[0]?.start).replace(/['’]s?$/, '')
      if (label.includes(' ')) add('name', name.map(({ key, isStop }) => (isStop ? '' : key)).join(' '), label, times)
    }
  }
  return traits
}

function describe(shared: Trait[]): string[] {
  const labels = (kind: Kind): string[] => shared.flatMap((trait) => (trait.kind === kind ? trait.label : []))
  const named = [...labels('term'), ...labels('name')].join(' ').toLowerCase()
  const quoted = (texts: string[], most: number): string => listed(texts.slice(0, most).map((text) => `“${text}”`))
  const words = labels('word').filter((word) => !named.includes(word))
  return [
    labels('term').length > 0 && t('ruling.areFiledUnder', { labels: quoted(labels('term'), 3) }),
    labels('name').length > 0 && t('ruling.mention', { labels: quoted(labels('name'), 3) }),
    labels('page').length > 0 && t('ruling.cite', { labels: labels('page').slice(0, 2).join('; ') }),
    words.length > 0 && t('ruling.use', { words: quoted(words, 4) }),
  ].filter((phrase) => phrase !== false)
}

import { perView, type Ruling, type View } from '../ledger/view'
import { findItem, findItems } from '../register/lookup'
import { describePlace } from '../review/cause'
import { toPlainText } from '../richtext/plain-text'
import type { Wording } from '../rulings/content'
import { searchTerm, searchWords } from '../search/terms'
import { listed, nameKey } from '../text'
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
  const { holders, traits, rarity, lengths } = indexOf(view)
  const own = traitsOf(from, ruling.content, from === view)
  const scores = new Map<Ruling, number>()
  // Two rulings on the same rarely named thing bear on each other, however unlike their other words are.
  const kin = new Set<Ruling>()
  for (const [key, { kind, weight }] of own) {
    const isRareName = (kind === 'name' || kind === 'term') && (holders.get(key)?.length ?? 0) <= RARE
    if (isRareName) for (const other of holders.get(key) ?? []) kin.add(other)
    for (const other of holders.get(key) ?? [])
      scores.set(
        other,
        (scores.get(other) ?? 0) + weight * (traits.get(other)?.get(key)?.weight ?? 0) * rarity(key) ** 2,
      )
  }
  const length = lengthOf(own, rarity)
  const linked = [ruling.id, ...ruling.content.links.map((link) => link.ruling)]
  linked.push(...backlinksTo(view, ruling.id).map((link) => link.from.id))

  const alike = [...scores]
    .map(([other, score]) => ({
      other,
      likeness: score / length / (lengths.get(other) ?? 1) + (kin.has(other) ? KINSHIP : 0),
    }))
    .filter(({ other, likeness }) => likeness >= LEAST_LIKENESS && !linked.includes(other.id))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ other }) => other)
  // Its own authority's rulings read most alike, and must not crowd out those that an archivist knows least.
  const authorityOf = ({ content }: Ruling): unknown => findItem(view.register.authorities, content.authority)
  const foreign = alike.filter((other) => authorityOf(other) !== authorityOf(ruling)).slice(0, Math.ceil(limit / 2))
  const isCommon = (key: string): boolean => (holders.get(key)?.length ?? 0) > Math.max(RARE, traits.size / 20)
  const chosen = new Set([...new Set([...foreign, ...alike])].slice(0, limit))
  return alike
    .filter((other) => chosen.has(other))
    .map((other) => {
      const shared = [...own].filter(
        ([key, { kind }]) => traits.get(other)?.has(key) && (kind !== 'word' || !isCommon(key)),
      )
      return {
        ruling: other,
        shared: describe(shared.sort(([a], [b]) => rarity(b) - rarity(a)).map(([, trait]) => trait)),
      }
    })
}

const indexOf = perView((view) => {
  const traits = new Map(currentRulings(view).map((ruling) => [ruling, traitsOf(view, ruling.content, true)]))
  const holders = new Map<string, Ruling[]>()
  for (const [ruling, own] of traits)
    for (const key of own.keys()) if (!holders.get(key)?.push(ruling)) holders.set(key, [ruling])
  const rarity = (key: string): number => Math.log(1 + traits.size / (holders.get(key)?.length ?? 1))
  const lengths = new Map([...traits].map(([ruling, own]) => [ruling, lengthOf(own, rarity)]))
  return { traits, holders, rarity, lengths }
})

function lengthOf(traits: Map<string, Trait>, rarity: (key: string) => number): number {
  return Math.sqrt([...traits].reduce((sum, [key, { weight }]) => sum + (weight * rarity(key)) ** 2, 0))
}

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
    for (const word of searchWords(text)) {
      const term = searchTerm(word)
      if (term && term.length > 2) add('word', term, word.toLowerCase(), times)
    }
    for (const [phrase] of text.matchAll(NAME)) {
      const words = phrase.split(' ')
      const name = words.slice(words.findIndex((word) => searchTerm(word) !== null))
      const label = name.join(' ').replace(/['’]s?$/, '')
      if (name.length > 1) add('name', name.map(searchTerm).join(' '), label, times)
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
    labels('term').length > 0 && `are filed under ${quoted(labels('term'), 3)}`,
    labels('name').length > 0 && `mention ${quoted(labels('name'), 3)}`,
    labels('page').length > 0 && `cite ${labels('page').slice(0, 2).join('; ')}`,
    words.length > 0 && `use ${quoted(words, 4)}`,
  ].filter((phrase) => phrase !== false)
}

// Finds which rule of one printing is which rule of the next. A rule is known by its words, and where those have
// changed, by the rules around it.

import { indexBy } from '../index-by'
import type { NewNumbering, NumberedRule } from '../ledger/numbering'
import { titleOfRule } from '../ledger/numbering'
import { wordingKey } from '../ledger/term-history'
import { cosine } from '../precedent/word-index'
import { paragraphs } from '../richtext/nodes'
import { parentRule, ruleAndParents } from '../rule-numbers'
import { tokenise } from '../words/tokenise'

/** From this likeness on, two rules have the same words, give or take rounding. */
const SAME_LIKENESS = 0.99
/** Bounds the rounds of pairing by neighbours, which usually end by themselves. */
const MAX_ROUNDS = 6

// These were set by hand, and checked on the printings in tests/corpus.
/** With this much likeness, from 0 to 1, two rules are the same wherever they stand. */
const SURE_LIKENESS = 0.7
/** What a pair gains for each thing about its place that agrees. */
const BONUS = { parent: 0.2, neighbour: 0.1, number: 0.02, children: 0.4 }
/** The likeness and the bonuses together must reach this. A rule in the very same place still needs some of its words. */
const MIN_SCORE = 0.5
/** These two bound the work for one rule: a phrase in more rules leads to none, and only the best few are scored. */
const MAX_RULES_WITH_PHRASE = 40
const MAX_CANDIDATES = 8

/** "6.2.8", "1.10" or "6.2.8a" in a text. */
const REFERENCE = /(?<![\w.])\d{1,3}(?:\.\d{1,3})+[a-z]?(?![\w]|\.\d)|(?<=\b(?:section|chapter) )\d{1,3}(?![\w]|\.\d)/gi

interface Node {
  number: string
  /** The weight of each word and each pair of words. Their squares sum to 1. */
  phrases: Map<string, number>
  parent?: Node
  children: Node[]
  before?: Node
  after?: Node
  /** The same rule in the other printing. */
  twin?: Node
}

/** Compares a printing with the one before it, if there was one. */
export function tracePrinting(
  earlier: NumberedRule[] | null,
  rules: NumberedRule[],
): Pick<NewNumbering, 'numbers' | 'headings' | 'previous' | 'reworded'> {
  const numbers = rules.map(({ number }) => number)
  const parents = new Set(numbers.map(parentRule))
  const headings = rules.filter((rule) => parents.has(rule.number) && titleOfRule(rule)).map(({ number }) => number)
  if (!earlier) return { numbers, headings, previous: {}, reworded: [] }
  const before = pairRules(earlier, rules)
  const successors = new Map([...before].map(([number, was]) => [was, number]))
  const texts = new Map(earlier.map(({ number, text }) => [number, text]))
  const moved = numbers.flatMap((number) =>
    before.get(number) === number ? [] : [[number, before.get(number) ?? null]],
  )
  const isReworded = ({ number, text }: NumberedRule): boolean => {
    const was = texts.get(before.get(number) ?? '')
    // A reference that only follows its rule to a new number is no new wording.
    const followed = was?.replace(REFERENCE, (reference) => successors.get(reference) ?? reference)
    return [was, followed].every(
      (old) => old !== undefined && wordingKey(paragraphs([old])) !== wordingKey(paragraphs([text])),
    )
  }
  return {
    numbers,
    headings,
    previous: Object.fromEntries(moved),
    reworded: rules.filter(isReworded).map(({ number }) => number),
  }
}

/** Gives the earlier number of each rule that has one. No rule is paired twice. */
function pairRules(earlier: NumberedRule[], rules: NumberedRule[]): Map<string, string> {
  const weightOf = weigher([...earlier, ...rules])
  const olds = outlineOf(earlier, weightOf)
  const news = outlineOf(rules, weightOf)
  const byPhrase = indexBy(olds, ({ phrases }) => [...phrases.keys()])
  const byNumber = new Map(olds.map((old) => [old.number, old]))
  const alike = new Map(news.map((node) => [node, mostAlike(node, byPhrase)]))
  const candidatesOf = (node: Node): Node[] => {
    const nearby = [node.before?.twin?.after, node.after?.twin?.before, byNumber.get(node.number)]
    const siblings = node.parent?.twin?.children.slice(0, MAX_RULES_WITH_PHRASE) ?? []
    const all = [...(alike.get(node) ?? []), ...nearby, ...siblings, ...node.children.map(({ twin }) => twin?.parent)]
    return [...new Set(all)].filter((old): old is Node => old !== undefined && !old.twin)
  }
  /** Pairs the best first, and gives whether it paired any. */
  const pairWhere = (accepts: (likeness: number, score: number) => boolean): boolean => {
    const scored = news
      .filter(({ twin }) => !twin)
      .flatMap((node) =>
        candidatesOf(node).flatMap((old) => {
          const likeness = cosine(node.phrases, old.phrases)
          const score = likeness + bonusOf(node, old)
          return accepts(likeness, score) ? { node, old, score } : []
        }),
      )
    for (const { node, old } of scored.sort((a, b) => b.score - a.score)) {
      if (node.twin || old.twin) continue
      node.twin = old
      old.twin = node
    }
    return scored.length > 0
  }
  // Rules that read alike are left for later, when the rules around them tell them apart.
  for (const node of news) {
    const [best, second] = (alike.get(node) ?? []).map((old) => ({ old, likeness: cosine(node.phrases, old.phrases) }))
    if (!best || best.old.twin || best.likeness < SAME_LIKENESS || (second?.likeness ?? 0) > SURE_LIKENESS) continue
    node.twin = best.old
    best.old.twin = node
  }
  pairWhere((likeness) => likeness >= SURE_LIKENESS)
  // Each pair tells more of the rules beside it, above it and below it.
  for (let round = 0; round < MAX_ROUNDS && pairWhere((_, score) => score >= MIN_SCORE); round++);
  return new Map(news.flatMap(({ number, twin }) => (twin ? [[number, twin.number]] : [])))
}

function bonusOf(node: Node, old: Node): number {
  const agrees = (side: 'parent' | 'before' | 'after'): number =>
    Number(node[side] ? node[side].twin === old[side] && old[side] !== undefined : !old[side])
  const shared = node.children.filter(({ twin }) => twin?.parent === old).length
  return (
    BONUS.parent * agrees('parent') +
    BONUS.neighbour * (agrees('before') + agrees('after')) +
    BONUS.number * Number(node.number === old.number) +
    (BONUS.children * 2 * shared) / (node.children.length + old.children.length || 1)
  )
}

function phrasesOf({ text }: NumberedRule): string[] {
  // Examples come and go, so only the rule itself says which it is.
  const words = tokenise(text.split(/\n(?:Example|Beispiel)/)[0]?.replace(REFERENCE, ' ') ?? '').map(({ key }) => key)
  return [...new Set([...words, ...words.slice(1).map((word, index) => `${words[index]} ${word}`)])]
}

/** A phrase weighs more the fewer rules have it. */
function weigher(all: NumberedRule[]): (phrase: string) => number {
  const counts = new Map<string, number>()
  for (const rule of all) for (const phrase of phrasesOf(rule)) counts.set(phrase, (counts.get(phrase) ?? 0) + 1)
  // A pair of words counts half, since one changed word spoils two pairs.
  return (phrase) => Math.log(1 + all.length / (counts.get(phrase) ?? 1)) * (phrase.includes(' ') ? 0.5 : 1)
}

function outlineOf(rules: NumberedRule[], weightOf: (phrase: string) => number): Node[] {
  const nodes = new Map<string, Node>()
  const chapters: Node[] = []
  for (const rule of rules) {
    const phrases = phrasesOf(rule)
    const length = Math.sqrt(phrases.reduce((sum, phrase) => sum + weightOf(phrase) ** 2, 0))
    const parent = ruleAndParents(rule.number)
      .map((number) => nodes.get(number))
      .find(Boolean)
    const siblings = parent?.children ?? chapters
    const weights = new Map(phrases.map((phrase) => [phrase, weightOf(phrase) / length]))
    const node: Node = { number: rule.number, phrases: weights, parent, children: [], before: siblings.at(-1) }
    if (node.before) node.before.after = node
    siblings.push(node)
    nodes.set(rule.number, node)
  }
  return [...nodes.values()]
}

function mostAlike(node: Node, byPhrase: Map<string, Node[]>): Node[] {
  const scores = new Map<Node, number>()
  for (const [phrase, weight] of node.phrases) {
    const having = byPhrase.get(phrase) ?? []
    if (having.length > MAX_RULES_WITH_PHRASE) continue
    for (const old of having) scores.set(old, (scores.get(old) ?? 0) + weight * (old.phrases.get(phrase) ?? 0))
  }
  const best = [...scores].sort(([, a], [, b]) => b - a).slice(0, MAX_CANDIDATES)
  return best.map(([old]) => old).sort((a, b) => cosine(node.phrases, b.phrases) - cosine(node.phrases, a.phrases))
}

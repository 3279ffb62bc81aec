import { memoise } from '../memoise'
import { t } from '../messages/message'
import { foldUmlauts, listed } from '../text'

export const REDACTED = '[redacted]'

/** A name, an address or a phrase, as its words' keys. A `part` is one word of a name, which others may share. */
export interface Sought {
  words: string[]
  isPart: boolean
}

export interface RedactedPerson {
  name: string
  /** Addresses, nicknames, telephone numbers. */
  others: string[]
  /** Take each word of the name where it stands alone, too. */
  parts: boolean
}

export interface Hit {
  from: number
  to: number
}

/** Turns a word's key into what is stored, so that a redaction need not keep the name. */
export type Seal = (key: string) => string

const WORD = /[\p{L}\p{M}\p{N}]+/gu
/** What may stand between two words of a term: a line break in a quote, or an address's punctuation. */
const GAP = /^[\s>.,_@+/'’"()[\]-]{1,12}$/
/** Archives spell out an address's signs. */
const FILLERS = new Set(['at', 'dot'])
/** A shorter part of a name, such as an initial, would match too much. */
const MIN_PART = 3

export function termsFor({ name, others, parts }: RedactedPerson, seal: Seal): Sought[] {
  const wordsOf = (text: string): string[] => (text.match(WORD) ?? []).filter((word) => !FILLERS.has(word))
  const names = wordsOf(name)
  const surnameFirst = [...names.slice(-1), ...names.slice(0, -1)]
  const alone =
    parts && names.length > 1 ? names.filter((word) => word.length >= MIN_PART && /^\p{Lu}/u.test(word)) : []
  const term = (words: string[], isPart: boolean): Sought => ({
    words: words.map((word) => seal(foldUmlauts(word))),
    isPart,
  })
  return [
    ...[names, surnameFirst, ...(names.length > 1 ? [[names.join('')]] : []), ...others.map(wordsOf)]
      .filter((words) => words.length > 0)
      .map((words) => term(words, false)),
    ...alone.map((word) => term([word], true)),
  ]
}

interface Token extends Hit {
  word: string
}

/** Finds the terms in a text, in order and without overlaps. */
export function nameFinder(terms: Sought[], seal: Seal): (text: string) => Hit[] {
  const longestFirst = terms.toSorted((a, b) => b.words.length - a.words.length)
  const sealOf = memoise((word: string) => seal(foldUmlauts(word)))
  // "Annas" is a German possessive.
  const is = ({ word }: Token, key: string): boolean =>
    sealOf(word) === key || (word.length > MIN_PART && word.endsWith('s') && sealOf(word.slice(0, -1)) === key)

  return (text) => {
    const tokens = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
      word,
      from: index,
      to: index + word.length,
    }))
    const endOf = ({ words, isPart }: Sought, first: number): number | undefined => {
      let at = first
      for (const [index, key] of words.entries()) {
        if (index > 0 && FILLERS.has(tokens[at]?.word ?? '')) at++
        const token = tokens[at]
        if (!token || !is(token, key)) return undefined
        if (index > 0 && !GAP.test(text.slice(tokens[at - 1]?.to, token.from))) return undefined
        if (isPart && !readsAsName(text, token)) return undefined
        at++
      }
      return at - 1
    }

    const hits: Hit[] = []
    for (let at = 0; at < tokens.length; at++) {
      for (const term of longestFirst) {
        const last = endOf(term, at)
        if (last === undefined) continue
        hits.push({ from: tokens[at]?.from ?? 0, to: tokens[last]?.to ?? 0 })
        at = last
        break
      }
    }
    return hits
  }
}

/** "Beat" is a name and "beat" a verb, except as a signature or in a mail or web address. */
function readsAsName(text: string, { word, from, to }: Token): boolean {
  const before = text.slice(Math.max(0, from - 200), from)
  const after = text.slice(to, to + 50)
  if (/^\p{Lu}/u.test(word) || /^[\w.-]{0,40}@/.test(after) || /(:\/\/|www\.|@)\S*$/.test(before)) return true
  const startsLine = /(^|\n)[>\s-]*(\p{L}+,? )?$/u.test(before.slice(-30))
  return startsLine && /^[ \t]*(\r?\n|$)/.test(after.slice(0, 10))
}

/** The words that stand straight before and after a hit, folded. One is empty where a sign or a line's end is there. */
export function neighboursOf(text: string, { from, to }: Hit): { before: string; after: string } {
  const before = /([\p{L}\p{M}\p{N}]+) +$/u.exec(text.slice(Math.max(0, from - 60), from))?.[1] ?? ''
  const after = /^ +([\p{L}\p{M}\p{N}]+)/u.exec(text.slice(to, to + 60))?.[1] ?? ''
  return { before: foldUmlauts(before), after: foldUmlauts(after) }
}

/** A hit of one word with its neighbour, as in "zum beispiel". Null for a longer hit, or one that stands alone. */
export function phraseOf(text: string, hit: Hit): string | null {
  const words = text.slice(hit.from, hit.to).match(WORD) ?? []
  const { before, after } = neighboursOf(text, hit)
  if (words.length !== 1 || !(before || after)) return null
  return before ? `${before} ${foldUmlauts(words[0] ?? '')}` : `${foldUmlauts(words[0] ?? '')} ${after}`
}

export function blankOut(text: string, hits: Hit[]): string {
  const pieces = hits.map((hit, index) => text.slice(hits[index - 1]?.to ?? 0, hit.from) + REDACTED)
  return pieces.join('') + text.slice(hits.at(-1)?.to ?? 0)
}

const COUNTED = ['evidence', 'excerpts', 'comments', 'cases', 'entries', 'notes'] as const

/** Says what a redaction changes: "2 comments and 1 case". */
export function describeCounts(counts: Partial<Record<(typeof COUNTED)[number], number>>): string {
  const parts = COUNTED.flatMap((kind) => (counts[kind] ? t(`redacted.${kind}`, { count: counts[kind] }) : []))
  return parts.length > 0 ? listed(parts) : t('redacted.nothing')
}

import { stemmer } from 'stemmer'
import { append } from '../index-by'
import { isWithinEdits } from '../likeness'
import { memoiseUpTo } from '../memoise'
import { germanStem, possibleStems, splitCompound } from '../words/german'
import { stemOf } from '../words/stem'

/** A shorter part is found by chance in too many words. */
const MIN_PART = 4
/** Fewer letters than this are not completed. */
const START_LENGTH = 2

const porterStem = memoiseUpTo(stemmer)

/** The words that a query can mean, for finding the one that a typo, a fragment or a relative stands for. */
export class Vocabulary {
  private readonly words = new Set<string>()
  private readonly keys = new Set<string>()
  private readonly byLength = new Map<number, string[]>()
  private readonly byStart = new Map<string, string[]>()
  private readonly byStem = new Map<string, Set<string>>()
  private readonly byGermanStem = new Map<string, string[]>()
  /** The words that wait for their German stem. Most archives are never asked in German. */
  private unstemmed: string[] = []

  add(folded: string): void {
    if (this.words.has(folded)) return
    this.words.add(folded)
    this.keys.add(stemOf(folded))
    if (!/^\p{L}+$/u.test(folded)) return
    append(this.byLength, folded.length, folded)
    append(this.byStart, folded.slice(0, START_LENGTH), folded)
    this.unstemmed.push(folded)
    const stem = stemmer(folded)
    this.byStem.set(stem, (this.byStem.get(stem) ?? new Set()).add(stemOf(folded)))
  }

  has(key: string): boolean {
    return this.keys.has(key)
  }

  /** "deployment" for "deploy", but not "generate" for "general": one must start with the other. */
  relatives(folded: string): string[] {
    const typed = stemOf(folded)
    const stem = porterStem(folded)
    return [...(this.byStem.get(stem) ?? [])].filter((key) => key.startsWith(typed) || typed.startsWith(key))
  }

  /** The keys of the other forms of a German word: "sammeln" for "gesammelt". */
  germanForms(folded: string): string[] {
    const stems = this.germanStems()
    return possibleStems(folded).flatMap((stem) => stems.get(stem) ?? [])
  }

  /** The keys of the German compounds that have this word as their first or last part, and a known word as the other. */
  compoundsWith(folded: string): string[] {
    const stems = this.germanStems()
    const part = germanStem(folded)
    if (part.length < MIN_PART) return []
    const isKnown = (word: string): boolean => stems.has(germanStem(word))
    return [...stems].flatMap(([stem, keys]) => {
      const mayHaveIt = stem.length >= part.length + MIN_PART && (stem.startsWith(part) || stem.endsWith(part))
      return mayHaveIt && splitCompound(stem, isKnown)?.some((other) => germanStem(other) === part) ? keys : []
    })
  }

  private germanStems(): Map<string, string[]> {
    for (const word of this.unstemmed)
      for (const stem of possibleStems(word)) append(this.byGermanStem, stem, stemOf(word))
    this.unstemmed = []
    return this.byGermanStem
  }

  /** The keys of the words that start this way. */
  completions(folded: string): string[] {
    const sameStart = this.byStart.get(folded.slice(0, START_LENGTH)) ?? []
    const longer = sameStart.filter((word) => word.length > folded.length && word.startsWith(folded))
    return [...new Set(longer.map(stemOf))]
  }

  /** The keys of the nearest other words: one edit away, or two in a word of seven letters or more. */
  corrections(folded: string): string[] {
    if (folded.length < 4 || !/^\p{L}+$/u.test(folded)) return []
    for (const edits of folded.length >= 7 ? [1, 2] : [1]) {
      const near = new Set<string>()
      for (let length = folded.length - edits; length <= folded.length + edits; length++) {
        for (const word of this.byLength.get(length) ?? []) {
          // People seldom get the first letter wrong, and short words that differ there are many.
          const startsAlike = word[0] === folded[0] || (word[0] === folded[1] && word[1] === folded[0])
          if ((startsAlike || (edits === 1 && folded.length >= 6)) && isWithinEdits(folded, word, edits))
            near.add(stemOf(word))
        }
      }
      near.delete(stemOf(folded))
      if (near.size > 0) return [...near]
    }
    return []
  }

  /** The keys of two known words that it is made of, as "steamtank" and "ws4" are. */
  split(folded: string): [string, string] | null {
    const [, letters, digits] = /^(\p{L}+)(\d+\+?)$/u.exec(folded) ?? []
    if (letters && digits) return [stemOf(letters), digits]
    const middle = folded.length / 2
    const cuts = Array.from({ length: Math.max(0, folded.length - 4) }, (_, index) => index + 2)
    for (const cut of cuts.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))) {
      const head = folded.slice(0, cut)
      const tail = stemOf(folded.slice(cut))
      if (this.has(stemOf(head)) && this.has(tail) && (cut > 2 || /^(re|un|de)$/.test(head)))
        return [stemOf(head), tail]
    }
    return null
  }
}

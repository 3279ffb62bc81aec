import { indexBy } from '../index-by'
import { memoiseWeakly } from '../memoise'
import { splitAtSymbols } from '../richtext/symbols'
import { isStopWord } from '../words/tokenise'
import type { GameSymbol, Register } from './items'
import { generalNames, liveItems } from './lookup'

const byName = memoiseWeakly(
  (symbols: Register['symbols']) =>
    new Map(liveItems(symbols).flatMap((symbol) => generalNames(symbol).map((name) => [name.toLowerCase(), symbol]))),
)

/** The symbol that a word in square brackets stands for, in any letter case. */
export function symbolCalled({ symbols }: Pick<Register, 'symbols'>, name: string): GameSymbol | undefined {
  return byName(symbols).get(name.toLowerCase())
}

export interface FoundSymbol {
  name: string
  uses: number
}

/** Words that editors put in brackets, and the marks that an import leaves. */
const EDITORIAL = /^(sic|edit|note|update|redacted|spoiler|image|deleted)$/

/**
 * The words in square brackets that these texts use more than once and the register lacks, the most used first. A
 * removed symbol is not offered again.
 */
export function newSymbolsIn({ symbols }: Pick<Register, 'symbols'>, texts: string[]): FoundSymbol[] {
  const known = new Set([...symbols.values()].flatMap(generalNames).map((name) => name.toLowerCase()))
  const written = texts.flatMap((text) => splitAtSymbols(text).flatMap(({ name }) => name ?? []))
  // One letter in capitals is a variable, as in "Trace[X]".
  const candidates = written.filter((name) => !/^\p{Lu}$/u.test(name) && (name.length === 1 || !isStopWord(name)))
  return [...indexBy(candidates, (name) => [name.toLowerCase()])]
    .filter(([key, uses]) => uses.length > 1 && !known.has(key) && !EDITORIAL.test(key))
    .map(([key, uses]) => ({ name: uses.includes(key) ? key : (uses[0] ?? key), uses: uses.length }))
    .sort((a, b) => b.uses - a.uses)
}

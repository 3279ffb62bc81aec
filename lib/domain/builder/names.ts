import { memoiseWeakly } from '../memoise'
import type { Register, Term } from '../register/items'
import { liveItems } from '../register/lookup'
import { thingKey } from '../words/thing-key'

/** Gives a name without what army builders add to it. */
export function bareName(name: string): string {
  const bare = name
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, ' ') // "(one use only)", "[GREENSKINS]"
    .replace(/^\s*(?:\d+\s?[-–]\s?\d+\s|\d+\+\s|\d+\.(?!\d))/, '') // "0-1 ", "1+ ", a spell's "3."
    .replace(/\s+/g, ' ')
    .replace(/(?:[ :]x?\d+\+?)?[ :*]{0,5}$/, '') // " x2", " 5+", "*"
    .trim()
  return bare || name.trim()
}

/** The key of the whole name, then of the bare one. An army list called "Standard (…)" is no standard, so it keeps its brackets. */
export function keysOfName(name: string, isArmyList = false): string[] {
  const bare = bareName(name)
  return [...new Set(isArmyList && !bare.includes(' ') ? [thingKey(name)] : [thingKey(name), thingKey(bare)])]
}

const keyed = memoiseWeakly((terms: Register['terms']) => {
  const live = liveItems(terms).reverse()
  const byKey = new Map([
    ...live.flatMap((term) => term.aliases.map((alias) => [thingKey(alias), term] as const)),
    ...live.map((term) => [thingKey(term.name), term] as const),
  ])
  byKey.delete('')
  return byKey
})

/** Gives the terms by the key of each name and alias. A name wins over another term's alias. */
export function termsByKey({ terms }: Pick<Register, 'terms'>): Map<string, Term> {
  return keyed(terms)
}

export function termNamed(register: Pick<Register, 'terms'>, keys: string[]): Term | undefined {
  const byKey = termsByKey(register)
  return keys.map((key) => byKey.get(key)).find(Boolean)
}

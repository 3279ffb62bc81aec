import { t } from '../messages/message'
import { fold } from '../text'

// English and German in full, and the commonest words of French, Italian and Spanish. All are folded: no accents, "ss".
const YES_OR_NO = 'yes no ja nein doch oui non si'
const NEGATIONS = `not cannot never none nor neither nothing nobody nowhere without unless except unable impossible rarely seldom hardly
  nicht nichts nie niemals niemand nirgends ohne weder ausser ne pas jamais sans aucun aucune mai senza nunca sin ni`
const OBLIGATIONS = 'may must can shall only always darf durfen muss mussen kann konnen nur immer'
/** Small words that rules turn on, most of them in pairs. */
const CONDITIONS = `before after more less fewer most least higher lower maximum minimum inside outside friendly enemy
  and or all any every vor nach bevor nachdem mehr weniger mindestens hochstens innerhalb ausserhalb und oder alle`
const NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand dozen once twice
  thrice half halved quarter single double doubled triple tripled both first second third fourth fifth sixth seventh
  eighth ninth tenth plus minus null eins beide beiden halfte dutzend`

/** Everyday words that turn a rule round only when one replaces the other. Each may have an ending such as "ed". */
const OPPOSITES =
  `up/down within/beyond within/outside above/below over/under front/rear front/flank flank/rear left/right
  forward/backward toward/away near/far nearest/furthest closest/furthest long/short high/low large/small same/different
  start/end begin/end early/late next/last next/previous win/lose winner/loser gain/lose add/subtract increase/reduce
  increase/decrease bonus/penalty better/worse best/worst pass/fail succeed/fail hit/miss attacker/defender your/their
  apply/ignore applied/ignored applies/ignores count/ignore include/exclude allow/forbid allowed/forbidden
  allowed/prohibited optional/compulsory optional/mandatory true/false correct/wrong
  auf/ab aufgerundet/abgerundet aufrunden/abrunden uber/unter vorne/hinten links/rechts anfang/ende beginn/ende
  gewinn/verlier erlaubt/verboten angreifer/verteidiger richtig/falsch`
    .split(/\s+/)
    .map((pair) => pair.split('/').map((stem) => new RegExp(`^${stem}(s|es|d|ed|ing|er|est|e|en|t)?$`)))

/** "kein", "keinen". */
const GERMAN_NEGATION = /^kein(e[mnrs]?|s|erlei|esfalls|eswegs)?$/
/** "zwei", "dreimal", "vierzehn", "einmal". Not "ein" alone, which is also the article. */
const GERMAN_CARDINAL =
  /^(ein(?=mal|fach)|zwei|drei|vier|funf|sechs?|sieb(en)?|acht|neun|zehn|elf|zwolf|zwan|hundert|tausend)(zehn|zig|ssig)?(mal|fach\w{0,2})?$/
/** "erste", "dritten", "halbe", "doppelt". */
const GERMAN_ORDINAL = /^(erste[mnrs]?|(zweit|dritt|viert|funft|sechst|halb|doppelt)(e[mnrs]?)?)$/
/** "can't", "won't", and the same typed with no apostrophe. */
const CONTRACTION = /n['’]t$|^(ca|wo|do|does|did|is|are|must|should)nt$/
/** What turns "legal" into "illegal". */
const NEGATING_PREFIXES = ['un', 'in', 'il', 'im', 'ir', 'dis', 'non']

const LISTS = { verdict: YES_OR_NO, negation: NEGATIONS, number: NUMBERS, duty: OBLIGATIONS, condition: CONDITIONS }
const LISTED = Object.entries(LISTS).map(([kind, words]) => ({ kind, words: new Set(words.split(/\s+/)) }))

/**
 * The first of an edit's words that can turn a rule round, with what kind of word it is, as in `a negation (“not”)`.
 * It goes by lists, so null does not prove that the meaning is the same.
 */
export function weightyEdit(removed: string[], added: string[]): string | null {
  for (const word of [...removed, ...added]) {
    const kind = kindOf(fold(word), (removed.includes(word) ? added : removed).map(fold))
    if (kind) return t('council.weightyWord', { kind, word })
  }
  return null
}

function areOpposites(word: string, other: string): boolean {
  return OPPOSITES.some(([a, b]) => (a?.test(word) && b?.test(other)) || (a?.test(other) && b?.test(word)))
}

function kindOf(word: string, opposite: string[]): string | undefined {
  const isNegated = NEGATING_PREFIXES.some((prefix) => opposite.some((other) => word === prefix + other))
  if (isNegated || CONTRACTION.test(word) || GERMAN_NEGATION.test(word)) return 'negation'
  // A token with no letter is a sign beside a number.
  if (/\p{N}|^\P{L}+$/u.test(word) || GERMAN_CARDINAL.test(word) || GERMAN_ORDINAL.test(word)) return 'number'
  if (opposite.some((other) => areOpposites(word, other))) return 'opposite'
  return LISTED.find(({ words }) => words.has(word))?.kind
}

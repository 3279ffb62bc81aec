import { memoiseUpTo } from '../memoise'

const IRREGULAR = new Map(
  Object.entries({
    fled: 'flee',
    fought: 'fight',
    struck: 'strike',
    shot: 'shoot',
    shots: 'shoot',
    seen: 'see',
    saw: 'see',
    taken: 'take',
    took: 'take',
    chosen: 'choose',
    chose: 'choose',
    broken: 'break',
    broke: 'break',
    lost: 'lose',
    won: 'win',
    ran: 'run',
    slain: 'slay',
    flew: 'fly',
    flown: 'fly',
    rode: 'ride',
    ridden: 'ride',
    worn: 'wear',
    wore: 'wear',
    left: 'leave',
    held: 'hold',
    caught: 'catch',
    thrown: 'throw',
    threw: 'throw',
    given: 'give',
    gave: 'give',
    made: 'make',
    led: 'lead',
    drawn: 'draw',
    drew: 'draw',
    bought: 'buy',
    paid: 'pay',
    hidden: 'hide',
    stood: 'stand',
    kept: 'keep',
    // Not "die", which is also one of the dice.
    dying: 'dead',
    died: 'dead',
    dies: 'dead',
    used: 'use',
    using: 'use',
    goes: 'go',
    going: 'go',
    went: 'go',
    feet: 'foot',
    gray: 'grey',
  }),
)

/**
 * Gives the stem of a folded English word: equal for its inflections, and for its British and American spellings.
 * It cuts less than Porter's stemmer, which would take "General" for "generate". Any other word is its own stem.
 */
export const stemOf = memoiseUpTo((folded: string): string =>
  /^[a-z]+$/.test(folded) ? respell(uninflect(IRREGULAR.get(folded) ?? folded)) : folded,
)

/** One syllable that ends in one consonant, such as "rat". Whether an "e" follows decides which word it is. */
const SHORT_SYLLABLE = '[^aeiou]*[aeiou][^aeiouwxy]'
const SHORT_STEM = new RegExp(`^${SHORT_SYLLABLE}$`)
/** "Rate", "flee" and "use" keep their "e". */
const KEEPS_FINAL_E = new RegExp(`^${SHORT_SYLLABLE}e$|ee$|^...$`)
/** As in "stopp(ed)". "Ss", "ff" and "zz" are part of the word. */
const DOUBLED_CONSONANT = /([^aeiousfz])\1$/

function uninflect(word: string): string {
  if (word.length <= 3) return word
  const singular = word
    .replace(/(?<=..)ies$/, 'y') // armies
    .replace(/(?<=el|ol|al|ar)ves$/, 'f') // elves
    .replace(/(?<=...)men$|^men$/, 'man') // spearmen
    .replace(/(?<![su]|i(?=s$))s$/, '') // units, but not "mass", "bonus" or "basis"
  const base = singular.replace(/(?<=..)ied$/, 'y').replace(/(?<=[aeiouy].*)(?:ing|(?<!e)ed)$/, '')
  const stem = base.length >= 3 ? base : singular
  if (stem !== singular && SHORT_STEM.test(stem)) return `${stem}e`
  const undoubled = stem.length > 3 ? stem.replace(DOUBLED_CONSONANT, '$1') : stem
  return KEEPS_FINAL_E.test(undoubled) ? undoubled : undoubled.replace(/e$/, '')
}

/** Turns the stem of a British spelling into that of the American one. */
function respell(stem: string): string {
  return stem
    .replace(/(?<=^.{3,})our(?=$|abl|it)/, 'or') // armour
    .replace(/(?<=^.{3,}[iy])s(?=$|ation$)/, 'z') // neutralise
    .replace('oeuvr', 'euver') // manoeuvre
    .replace(/(?<=[tb])r$/, 'er') // centre
    .replace(/(?<=(?:def|off|lic)en)c$/, 's') // defence
}

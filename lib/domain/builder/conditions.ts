import { perWording } from '../ledger/view'
import type { Term } from '../register/items'
import { outermostNamings } from '../terms/recognise'
import { examplesIn } from '../words/examples'

/** What stands between two alternatives, as in "a Giant, Troll or an Ogre". */
const BETWEEN_ALTERNATIVES = /^\s*(?:,|\/|,? or\b)\s*(?:(?:an?|the) )?$/i

/**
 * Gives what must be on the table for a ruling's first question to come up. Each entry lists terms of which any one will
 * do. Examples are left out, and so is what only a later question names.
 */
export const conditionsOf = perWording(({ register }, { question }): Term[][] => {
  const [text = ''] = (question ?? '').split('?')
  const isInExample = examplesIn(text)
  const namings = outermostNamings(register, text).filter(({ start }) => !isInExample(start))
  const conditions: Term[][] = []
  for (const [index, { term, start }] of namings.entries()) {
    const isAlternative = index > 0 && BETWEEN_ALTERNATIVES.test(text.slice(namings[index - 1]?.end, start))
    if (isAlternative) conditions.at(-1)?.push(term)
    else conditions.push([term])
  }
  return conditions
})

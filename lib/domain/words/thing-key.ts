import { tokenise } from './tokenise'

/** Equal for two names that differ in letter case, number, spelling, spacing or articles. */
export function thingKey(name: string): string {
  return (
    tokenise(name)
      .filter(({ folded }) => !/^(the|an?)$/.test(folded))
      // "Nurglings" are not "Nurgle".
      .map(({ key, folded }) => (/(ings?|ed)$/.test(folded) ? folded.replace(/s$/, '') : key))
      .join('')
  )
}

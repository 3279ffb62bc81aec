/** Joins short facts into one line, as in "Mail · Ada · 2004". Empty ones are left out. */
export function joinFacts(facts: (string | false | null | undefined)[]): string {
  return facts.filter(Boolean).join(' · ')
}

/** Gives the number in the id of a ruling, an erratum or a house rule, or 0 if there is none. */
export function numberInId(id = ''): number {
  return Number(/-[EH]?(\d{1,8})$/.exec(id)?.[1] ?? 0)
}

export function isErratumId(id: string): boolean {
  return /-E\d+$/.test(id)
}

export function houseRuleId({ prefix }: { prefix: string }, number: number): string {
  return `${prefix}-H${number}`
}

export function isHouseRule(id: string): boolean {
  return /-H\d+$/.test(id)
}

/** Compares two rulings, or two errata, for `sort`. */
export function inOrderOfId(a: { id: string }, b: { id: string }): number {
  return numberInId(a.id) - numberInId(b.id)
}

import { t } from './messages/message'
import { ascending, describePages } from './pages'
import { inRuleOrder, isWithinRule } from './rule-numbers'

/**
 * What a citation or an erratum points at: pages or numbered rules of a publication, or terms. With none of them, it
 * says nothing more than its publication does. `rules` and `terms` are omitted where they are stored empty.
 */
export interface Locator {
  pages: number[]
  rules?: string[]
  /** Ids in the register. */
  terms?: string[]
}

export const NOWHERE: Locator = { pages: [] }

/** Gives a value's locator alone, without the lists that are empty. */
export function locatorOf({ pages, rules = [], terms = [] }: Locator): Locator {
  return { pages, ...(rules.length > 0 && { rules }), ...(terms.length > 0 && { terms }) }
}

/** Whether it points at some pages or rules of a publication, and not just at the whole. */
export function isPinpointed({ pages, rules = [] }: Locator): boolean {
  return pages.length + rules.length > 0
}

export function joinLocators(a: Locator, b: Locator): Locator {
  return locatorOf({
    pages: ascending([...a.pages, ...b.pages]),
    rules: inRuleOrder([...(a.rules ?? []), ...(b.rules ?? [])]),
    terms: [...new Set([...(a.terms ?? []), ...(b.terms ?? [])])],
  })
}

/** The pages and rules of `cited` that `other` meets. A rule meets those that it stands in, and those within it. */
export function sharedPart(cited: Locator, other: Locator): Locator {
  const meets = (rule: string): boolean =>
    other.rules?.some((number) => isWithinRule(rule, number) || isWithinRule(number, rule)) ?? false
  return locatorOf({
    pages: cited.pages.filter((page) => other.pages.includes(page)),
    rules: cited.rules?.filter(meets),
  })
}

/** Words its pages and rules: "page 44", or "rules 8.6.4, 8.6.5". Empty if it has neither. */
export function describeLocator({ pages, rules = [] }: Locator): string {
  const numbers = rules.length > 0 && t('ruleset.rules', { count: rules.length, numbers: rules.join(', ') })
  return [pages.length > 0 && describePages(pages), numbers].filter(Boolean).join(', ')
}

/** "Rulebook, page 44". Either part may be missing. */
export function describePlace(book: string, locator: Locator): string {
  return [book, describeLocator(locator)].filter(Boolean).join(', ')
}

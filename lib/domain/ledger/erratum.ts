import { isEqual } from '../canonical-json'
import type { Moment } from '../dates/moment'
import type { Locator } from '../locator'
import { locatorOf } from '../locator'
import { type ErratumContent, erratumContentOf } from '../rulings/erratum'
import type { Entry, NewErratum } from './entry'

export interface Erratum extends ErratumContent {
  id: string
  /** What it said before each correction, oldest first. */
  earlier: ErratumContent[]
  /** When the ledger first had it with this publication, this locator and this wording. */
  recorded: Moment
  /** The sequence since which it has named these rules. That tells which printing it means. */
  rulesSince?: number
  /** The sequence of the entry that published it, and of each correction. */
  entries: number[]
  adopted: boolean
}

export function reviseErratum(before: Erratum | undefined, { id, content }: NewErratum, entry: Entry): Erratum {
  const { sequence, recordedAt } = entry
  const keepsRules = before && isEqual([before.publication, before.rules], [content.publication, content.rules])
  return {
    id,
    ...content,
    earlier: before ? [...before.earlier, erratumContentOf(before)] : [],
    recorded: before && isEqual(groundOf(before), groundOf(content)) ? before.recorded : { sequence, recordedAt },
    ...(content.rules && { rulesSince: keepsRules ? before.rulesSince : sequence }),
    entries: [...(before?.entries ?? []), sequence],
    adopted: before?.adopted ?? entry.statement.kind === 'adoption',
  }
}

/** What its flags rest on. A correction of any of this raises them again. */
export function groundOf(erratum: Locator & Partial<ErratumContent>): unknown {
  return [erratum.publication, locatorOf(erratum), erratum.text, erratum.diagrams]
}

/** Gives an erratum's revisions, oldest first. */
export function erratumRevisions(erratum: Erratum): ErratumContent[] {
  return [...erratum.earlier, erratumContentOf(erratum)]
}

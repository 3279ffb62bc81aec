import { isEqual } from '../canonical-json'
import type { Moment } from '../dates/moment'
import type { Locator } from '../locator'
import { locatorOf } from '../locator'
import { type ErratumContent, erratumContentOf } from '../rulings/erratum'
import { isErratumId } from '../rulings/ids'
import type { Entry, NewErratum } from './entry'
import type { Translated } from './translation'

export interface Erratum extends ErratumContent, Translated {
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
    ...(before?.translations && { translations: before.translations }),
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

/** Whether an entry publishes, corrects or translates an erratum. */
export function touchesErrata({ errata, statement }: Entry): boolean {
  return errata.length > 0 || (statement.translations?.some(({ id }) => isErratumId(id)) ?? false)
}

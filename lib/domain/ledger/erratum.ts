import { isEqual } from '../canonical-json'
import type { Moment } from '../dates/moment'
import { type ErratumContent, erratumContentOf } from '../rulings/erratum'
import type { Entry, NewErratum } from './entry'

export interface Erratum extends ErratumContent {
  id: string
  /** What it said before each correction, oldest first. */
  earlier: ErratumContent[]
  /** When the ledger first had it with this publication, these pages and this wording. */
  recorded: Moment
  /** The sequence of the entry that published it, and of each correction. */
  entries: number[]
  adopted: boolean
}

export function reviseErratum(before: Erratum | undefined, { id, content }: NewErratum, entry: Entry): Erratum {
  const { sequence, recordedAt } = entry
  const ground = ({ publication, pages, text }: ErratumContent): unknown => [publication, pages, text]
  return {
    id,
    ...content,
    earlier: before ? [...before.earlier, erratumContentOf(before)] : [],
    recorded: before && isEqual(ground(before), ground(content)) ? before.recorded : { sequence, recordedAt },
    entries: [...(before?.entries ?? []), sequence],
    adopted: before?.adopted ?? entry.statement.kind === 'adoption',
  }
}

/** Gives an erratum's revisions, oldest first. */
export function erratumRevisions(erratum: Erratum): ErratumContent[] {
  return [...erratum.earlier, erratumContentOf(erratum)]
}

import { isEqual } from '../canonical-json'
import type { Moment } from '../dates/moment'
import type { Locator } from '../locator'
import type { Publication, Register, Standing } from './items'

/** An edit that changed the standing of a publication, or of some of its pages. */
export interface Shift extends Moment {
  before: Publication
  after: Publication
}

/** Gives the standing of a page or, with null, of the whole publication. */
export function standingOf({ standing, pageStandings = [] }: Publication, page: number | null): Standing {
  return pageStandings.find(({ pages }) => page !== null && pages.includes(page))?.standing ?? standing
}

/** The standings other than current that a citation meets. Rules have the standing of the whole. */
export function doubtfulStandings(publication: Publication, { pages }: Locator): Standing[] {
  const standings = (pages.length > 0 ? pages : [null]).map((page) => standingOf(publication, page))
  return [...new Set(standings)].filter((standing) => standing !== 'current')
}

export function shiftsIn(register: Pick<Register, 'publications'>, edited: Publication[], moment: Moment): Shift[] {
  const standings = ({ standing, pageStandings = [] }: Publication): unknown => [standing, pageStandings]
  return edited.flatMap((after) => {
    const before = register.publications.get(after.id)
    return before && !isEqual(standings(before), standings(after)) ? { ...moment, before, after } : []
  })
}

import type { z } from 'zod'
import { isPicture } from '../../domain/evidence/item'
import { suggest } from '../../domain/evidence/suggest'
import { parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { type Actor, actorId, may } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { headline } from '../../domain/rulings/content'
import { loadDiscussers } from '../discussion/comment'
import type { Thread } from '../evidence/item'
import { loadNames } from '../names'
import { searchRulings } from '../published/search'
import { readRuleset, type Scope } from '../scope'
import { caseRef, loadCase, loadCaseThreads } from './case'
import { proposalOf } from './draft-ruling'
import { type CaseRow, describeCase } from './list-cases'

const MAX_SIMILAR = 5
/** So that neither search fills the list alone. */
const FIRST_OF_EACH = 3

export interface CaseReport extends CaseRow {
  /** Empty for a referee, who sees only what they logged. */
  threads: Thread[]
  /** For a referee: the photos that they logged with it. */
  photos: { id: string; fileName: string }[]
  similar: { id: string; headline: string }[]
  proposal: number | null
  /** Who could own it. */
  staff: { id: string; name: string }[]
}

export async function readCase(actor: Actor, input: z.input<typeof caseRef>): Promise<CaseReport> {
  const given = parseInput(caseRef, input)
  const scope = await readRuleset(actor, given.ruleset, 'read-cases')
  const found = await loadCase(scope, given.case)
  const isStaff = may(scope.rights, 'read-evidence')
  if (!isStaff && found.openedBy !== actorId(actor)) throw new Refusal('forbidden', msg('cases.refereeCanRead'))

  const nameOf = await loadNames(scope.tx)
  const all = await loadCaseThreads(scope, found)
  const threads = isStaff ? all : []
  const pictures = isStaff ? [] : all.flatMap(({ items }) => items.filter(isPicture).map(({ id }) => id))
  const photos = await scope.tx.evidence.findMany({
    where: { id: { in: pictures }, filedBy: actorId(actor) },
    select: { id: true, fileName: true },
    orderBy: { serial: 'asc' },
  })
  return {
    ...describeCase(found, nameOf),
    threads,
    photos,
    similar: similarRulings(scope, found.question, threads),
    proposal: isStaff ? await proposalOf(scope, found) : null,
    staff: isStaff ? await loadDiscussers(scope) : [],
  }
}

/** It searches by the conclusion too, since the question may be in another language than the rulings. */
function similarRulings({ view }: Scope, question: string, threads: Thread[]): CaseReport['similar'] {
  const items = threads.flatMap((thread) => thread.items)
  const conclusion = suggest(view.register, items).conclusions[0]?.answer ?? ''
  const searches = [question, conclusion].map((text) => searchRulings(view, { text, size: MAX_SIMILAR }).hits.items)
  const hits = [...searches.flatMap((found) => found.slice(0, FIRST_OF_EACH)), ...searches.flat()]
  const rulings = [...new Set(hits.map(({ ruling }) => ruling))].slice(0, MAX_SIMILAR)
  return rulings.map(({ id, content }) => ({ id, headline: headline(content) }))
}

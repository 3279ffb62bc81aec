import { z } from 'zod'
import { type Change, PROPOSAL_STATES, titleOf } from '../../domain/council/change'
import { parseInput } from '../../domain/input'
import { type Page, pageOf } from '../../domain/paging'
import type { Actor } from '../../domain/permissions'
import { WAITS, waitOf } from '../../domain/review/health'
import { headline, publicId } from '../../domain/rulings/content'
import type { Proposal, ProposalState } from '../db/generated/client'
import { fromJson } from '../db/installation'
import { loadNames } from '../names'
import { readRuleset, type Scope } from '../scope'

const PAGE_SIZE = 50

const schema = z.strictObject({
  ruleset: z.string(),
  states: z.array(z.enum(PROPOSAL_STATES)).optional(),
  /** Only those whose draft changes this ruling. */
  ruling: publicId.optional(),
  /** Only those that have been in their state for this long. */
  waiting: z.enum(Object.keys(WAITS)).optional(),
  page: z.unknown().optional(),
})

export interface ProposalRow {
  number: number
  heading: string
  /** The question that its first change concerns. */
  subject: string
  state: ProposalState
  stateSince: string
  /** The day before which it is not published. */
  notBefore: string | null
  version: number
  authors: string[]
}

/** Newest first. */
export async function listProposals(actor: Actor, input: z.input<typeof schema>): Promise<Page<ProposalRow>> {
  const { ruleset, states, ruling, waiting, page: wanted } = parseInput(schema, input)
  const scope = await readRuleset(actor, ruleset, 'read-proposals')
  const proposals = await scope.tx.proposal.findMany({
    where: {
      rulesetId: scope.rulesetId,
      state: states && { in: states },
      changes: ruling ? { some: { change: { path: ['ruling'], equals: ruling } } } : undefined,
    },
    omit: { outcome: true },
    orderBy: { number: 'desc' },
  })
  const matching = proposals.filter(({ stateSince }) => !waiting || waitOf(stateSince, scope.now) === waiting)
  const page = pageOf(matching, wanted, PAGE_SIZE)
  return { ...page, items: await describeProposals(scope, page.items) }
}

export async function describeProposals(
  { tx, view }: Scope,
  proposals: Omit<Proposal, 'outcome'>[],
): Promise<ProposalRow[]> {
  const nameOf = await loadNames(tx)
  const rows: ProposalRow[] = []
  for (const { id, number, title, state, stateSince, notBefore, version, authors } of proposals) {
    const row = await tx.draftChange.findFirst({ where: { proposalId: id }, orderBy: { position: 'asc' } })
    const count = await tx.draftChange.count({ where: { proposalId: id } })
    const first = row ? fromJson<Change>(row.change) : undefined
    const published = first && 'ruling' in first ? view.rulings.get(first.ruling)?.content : undefined
    const wording = first && 'wording' in first ? first.wording : published
    rows.push({
      number,
      heading: titleOf(title, first, count),
      subject: wording && count <= 2 ? headline(wording) : '',
      state,
      stateSince: stateSince.toISOString(),
      notBefore,
      version,
      authors: authors.map(nameOf),
    })
  }
  return rows
}

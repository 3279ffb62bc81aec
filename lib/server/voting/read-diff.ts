import { z } from 'zod'
import type { Excerpts } from '../../domain/citations/excerpt'
import { changesRuling, type ProposalText } from '../../domain/council/change'
import { type ChangeDiff, changeDiffer, compareVersions } from '../../domain/council/compare'
import { withHeldItems } from '../../domain/council/held-register'
import type { Undoing } from '../../domain/council/meanwhile'
import { planChanges } from '../../domain/council/plan'
import { ordinal, parseInput } from '../../domain/input'
import { t } from '../../domain/messages/message'
import { type Page, pageOf } from '../../domain/paging'
import type { Actor } from '../../domain/permissions'
import { rulingOfStamp } from '../../domain/review/flags'
import type { Content } from '../../domain/rulings/content'
import { diffText, type FieldDiff } from '../../domain/rulings/diff'
import { excerptsOfChanges, loadPins } from '../evidence/pins'
import { loadDraft, loadProposal, OPEN_STATES, proposalRef } from '../proposals/proposal'
import { lookUpBases, rebased } from '../proposals/revisions'
import { loadShownFlags } from '../proposals/shown-flags'
import { loadVersionText } from '../proposals/version'
import { type Typed, typedInProposal, warnOfRedactedWords } from '../redacted-names/guard'
import { readRuleset } from '../scope'
import { findUndone } from './undone'

const PAGE_SIZE = 20

const schema = proposalRef.extend({
  version: z.union([ordinal('label.version'), z.literal('draft')]),
  /** An earlier version: show only what differs from it. */
  since: ordinal('label.earlierVersion').optional(),
  page: z.unknown().optional(),
})

export interface ProposalDiff {
  reason: string
  notBefore?: string
  /** How the title, reason and kind of vote differ from the earlier version. */
  summary: FieldDiff[]
  changes: Page<ChangeDiff & { position: number; isDropped: boolean }>
  /** While the proposal is open: what all of its changes together would make of each ruling that they revise. */
  revised: ReadonlyMap<string, Content>
  /** What readers would see of the passages that these changes pin. */
  excerpts: Excerpts
  /** While the proposal is open: what any of its changes, on any page, would undo of decisions taken since it began. */
  undone: Undoing[]
  /** While it is open: a sentence for the reason, and for each change on this page, that has a word of a redacted name. */
  redactedWords: string[]
  /** The `flagStamp` of each flag that a vote on this version closes. Null for a draft, which would close them all. */
  closes: string[] | null
}

/** One page of a version's changes, each against the published ruling or against an earlier version. */
export async function readDiff(actor: Actor, input: z.input<typeof schema>): Promise<ProposalDiff> {
  const given = parseInput(schema, input)
  const scope = await readRuleset(actor, given.ruleset, 'read-proposals')
  const proposal = await loadProposal(scope, given.proposal)
  const text =
    given.version === 'draft' ? await loadDraft(scope, proposal) : await loadVersionText(scope, proposal, given.version)
  const all = given.version === 'draft' ? await rebased(scope, text.changes) : text.changes
  const earlier = given.since ? await loadVersionText(scope, proposal, given.since) : null

  const closes = given.version === 'draft' ? null : await loadShownFlags(scope, proposal, given.version)
  const closedEarlier = new Set(given.since ? await loadShownFlags(scope, proposal, given.since) : [])
  // A change that now closes a flag is news, though its words are the same.
  const newlyFlagged = new Set(closes?.filter((stamp) => !closedEarlier.has(stamp)).map(rulingOfStamp))
  const known = earlier?.changes.filter((change) => !changesRuling(change) || !newlyFlagged.has(change.ruling))
  const { changed } = compareVersions(known ?? [], all)
  const { dropped } = compareVersions(earlier?.changes ?? [], all)
  const rows = [...changed, ...dropped.map((change) => ({ change, earlier: undefined }))]
  const page = pageOf(rows, given.page, PAGE_SIZE)
  const shown = page.items.flatMap((row) => (row.earlier ? [row.change, row.earlier] : row.change))
  const pins = await loadPins(scope, excerptsOfChanges(shown))
  const pinned = new Map(Object.values(pins).flatMap((pin) => (pin ? [[pin.digest, pin.excerpt] as const] : [])))
  const excerpts = new Map([...scope.view.excerpts, ...pinned])
  const diff = changeDiffer({ ...withHeldItems(scope.view, all), excerpts }, all, await lookUpBases(scope, shown))

  const isOpen = OPEN_STATES.includes(proposal.state)
  const typedOnPage = (): Typed[] =>
    typedInProposal(scope.view, { ...text, changes: all }).filter(
      ({ field }) => field === 'reason' || page.items.some(({ change }) => field === `changes.${change.key}`),
    )

  const items = page.items.map((row) => ({
    ...diff(row.change, row.earlier),
    position: all.indexOf(row.change) + 1,
    isDropped: dropped.includes(row.change),
  }))
  return {
    reason: text.reason,
    notBefore: text.notBefore,
    summary: earlier ? diffSummary(earlier, text) : [],
    changes: { ...page, items },
    revised: new Map(
      isOpen ? planChanges(scope.view, all).revisions.map(({ ruling, content }) => [ruling, content]) : [],
    ),
    excerpts: pinned,
    undone: isOpen ? await findUndone(scope, proposal, all) : [],
    redactedWords: isOpen ? await warnOfRedactedWords(scope, typedOnPage) : [],
    closes,
  }
}

function diffSummary(before: ProposalText, after: ProposalText): FieldDiff[] {
  const kind = ({ editorial }: ProposalText): string => (editorial ? t('vote.editorial') : t('vote.fullVote'))
  return [
    ...diffText(t('vote.title'), before.title, after.title),
    ...diffText(t('vote.reason'), before.reason, after.reason),
    ...diffText(t('vote.notBefore'), before.notBefore ?? '', after.notBefore ?? ''),
    ...diffText(t('vote.kindOfVote'), kind(before), kind(after)),
  ]
}

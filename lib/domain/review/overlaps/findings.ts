import { z } from 'zod'
import type { Change } from '../../council/change'
import { zodError } from '../../input'
import { isCurrent } from '../../ledger/ruling'
import type { Ruling, View } from '../../ledger/view'
import { rulingIn } from '../../ledger/view'
import type { Message } from '../../messages/message'
import { msg, t } from '../../messages/message'
import { byPrecedence } from '../../precedent/sameness'
import { Refusal } from '../../refusal'
import type { Link } from '../../rulings/content'
import { publicId, wordingOf } from '../../rulings/content'
import { listed } from '../../text'
import { pairOf } from './scan'

const PAIR_FINDINGS = ['unrelated', 'same', 'conflicts', 'narrower'] as const
export type PairFinding = (typeof PAIR_FINDINGS)[number]

/** What an archivist found for two rulings. */
export const pairChoiceSchema = z.strictObject({
  rulings: z.tuple([publicId, publicId]).describe('For "narrower", the narrower one comes first.'),
  finding: z.enum(PAIR_FINDINGS, zodError('review.findingMustOne', { findings: PAIR_FINDINGS.join(', ') })),
  sequence: z
    .int()
    .optional()
    .describe('The ruleset’s when they were read. If either was reworded since, this is refused.'),
})
export type PairChoice = z.output<typeof pairChoiceSchema>

/** Names a pair, whichever of its rulings comes first. */
export function pairKey([one, other]: readonly [string, string]): string {
  return pairOf(one, other).join(' ')
}

/** Whether either links to the other. Someone has then read the two together. */
export function areLinked(a: Ruling, b: Ruling): boolean {
  const linksTo = (from: Ruling, to: Ruling): boolean => from.content.links.some(({ ruling }) => ruling === to.id)
  return linksTo(a, b) || linksTo(b, a)
}

/** The sequence since which none of these has been reworded. */
export function unchangedSince(rulings: readonly Ruling[]): number {
  return Math.max(...rulings.map(({ reworded }) => reworded?.sequence ?? 0))
}

/** Why a finding no longer fits its two rulings. Null if it does. */
export function whyPairIsStale(view: View, { rulings: ids, sequence = view.sequence }: PairChoice): Message | null {
  const [a, b] = ids.map((id) => rulingIn(view, id)) as [Ruling, Ruling]
  if (a === b) throw new Refusal('invalid', msg('council.rulingCannotLinked'))
  const changed = [a, b].find((ruling) => !isCurrent(ruling) || unchangedSince([ruling]) > sequence)
  if (changed) return msg('review.changedSinceYou', { id: changed.id })
  return areLinked(a, b) ? msg('overlap.linkedAlready', { one: a.id, other: b.id }) : null
}

const LINKS: Record<Exclude<PairFinding, 'unrelated'>, Link['type']> = {
  same: 'same-as',
  conflicts: 'conflicts-with',
  narrower: 'clarifies',
}

/**
 * Puts what findings do to links into a proposal's changes, with one amendment for each ruling. A link that reads the
 * same from both sides goes on the ruling that does not prevail, so that a higher authority's stays as it is.
 * `parted` are the pairs that are no longer the same.
 */
export function withLinks(view: View, changes: Change[], choices: PairChoice[], parted: [string, string][]): Change[] {
  const amendments = new Map(changes.flatMap((change) => (change.kind === 'amend' ? [[change.ruling, change]] : [])))
  const amend = ({ id, revision, content }: Ruling, edit: (links: Link[]) => Link[]): void => {
    const amendment = amendments.get(id) ?? {
      kind: 'amend',
      key: `links-${id}`,
      ruling: id,
      base: revision,
      wording: wordingOf(content),
    }
    amendments.set(id, { ...amendment, wording: { ...amendment.wording, links: edit(amendment.wording.links) } })
  }
  for (const { rulings: ids, finding } of choices) {
    if (finding === 'unrelated') continue
    const rulings = ids.map((id) => rulingIn(view, id))
    if (finding !== 'narrower') rulings.sort((a, b) => byPrecedence(view, b, a))
    const [ruling, target] = rulings as [Ruling, Ruling]
    amend(ruling, (links) => [...links, { type: LINKS[finding], ruling: target.id }])
  }
  for (const [id = '', other = ''] of parted.flatMap((ids) => [ids, ids.toReversed()])) {
    const ruling = rulingIn(view, id)
    if (ruling.sameSince?.[other])
      amend(ruling, (links) => links.filter((link) => link.type !== 'same-as' || link.ruling !== other))
  }
  const inPlace = changes.map((change) =>
    change.kind === 'amend' ? (amendments.get(change.ruling) as Change) : change,
  )
  return [...new Set([...inPlace, ...amendments.values()])]
}

/** Sums up findings: "3 pairs: 2 the same and 1 unrelated". */
export function describePairFindings(findings: readonly PairFinding[]): string {
  const parts = PAIR_FINDINGS.flatMap((finding) => {
    const count = findings.filter((other) => other === finding).length
    return count > 0 ? t('overlap.tally', { count, finding }) : []
  })
  return t('overlap.tallies', { count: findings.length, tallies: listed(parts) })
}

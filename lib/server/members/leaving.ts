import { t } from '../../domain/messages/message'
import { listed } from '../../domain/text'
import type { Person } from '../db/generated/client'
import type { Db } from '../db/installation'
import { loadCouncil, loadVoteCount } from '../proposals/version'
import type { Scope } from '../scope'

/** Gives a sentence for each open vote that would be affected if this person left the council. */
export async function foreseeLeaving(scope: Scope, person: Person): Promise<string[]> {
  const { tx, rulesetId, view } = scope
  const council = await loadCouncil(scope)
  const remaining = council.filter((seat) => seat.person !== person.id)
  if (remaining.length === council.length) return []

  const sentences: string[] = []
  const proposals = await tx.proposal.findMany({ where: { rulesetId, state: 'voting' }, orderBy: { number: 'asc' } })
  for (const proposal of proposals) {
    const { tally } = await loadVoteCount(scope, proposal, council)
    const { outcome } = (await loadVoteCount(scope, proposal, remaining)).tally
    const objects = tally.counted.some((vote) => vote.person === person.id && vote.choice === 'object')
    if (outcome === tally.outcome && outcome !== 'carried' && !objects) continue
    const effect = outcome === 'open' && tally.outcome === 'waiting' ? 'losesVotes' : outcome
    sentences.push(t('members.leavingEffect', { number: proposal.number, title: view.settings.title, effect, objects }))
  }
  return sentences
}

/** Gives a sentence for each kind of link that would be cancelled if this person were no longer an admin. */
export async function foreseeDemotion(tx: Db, { id, isAdmin }: Person): Promise<string[]> {
  if (!isAdmin) return []
  const links = await tx.accessLink.findMany({
    where: { createdBy: id, expiresAt: { gt: new Date() } },
    orderBy: { email: 'asc' },
  })
  return (['invitation', 'reset'] as const).flatMap((kind) => {
    const addresses = links.flatMap((link) => (link.kind === kind ? (link.email ?? []) : []))
    if (addresses.length === 0) return []
    return t('members.cancelsTheyMade', { kind, count: addresses.length, list: listed(new Set(addresses)) })
  })
}

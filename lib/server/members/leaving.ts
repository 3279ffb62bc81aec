import { counted, listed } from '../../domain/text'
import type { Person } from '../db/generated/client'
import type { Db } from '../db/installation'
import { loadCouncil, loadVoteCount } from '../proposals/version'
import type { Scope } from '../scope'

/** What it would decide if this person left the ruleset's council, in sentences. */
export async function foreseeLeaving(scope: Scope, person: Person): Promise<string[]> {
  const { tx, rulesetId, view } = scope
  const council = await loadCouncil(scope)
  const remaining = council.filter((seat) => seat.person !== person.id)
  if (remaining.length === council.length) return []

  const sentences: string[] = []
  for (const proposal of await tx.proposal.findMany({
    where: { rulesetId, state: 'voting' },
    orderBy: { number: 'asc' },
  })) {
    const { tally } = await loadVoteCount(scope, proposal, council)
    const { outcome } = (await loadVoteCount(scope, proposal, remaining)).tally
    const objects = tally.counted.some((vote) => vote.person === person.id && vote.choice === 'object')
    const effect = {
      carried: 'is published at once',
      waiting: 'has the votes, and is published when its waiting period ends',
      returned: 'goes back to its authors',
      open: tally.outcome === 'waiting' ? 'loses the votes that it had' : 'stays open',
    }[outcome]
    if (outcome !== tally.outcome || outcome === 'carried' || objects)
      sentences.push(
        `Proposal ${proposal.number} of ${view.settings.title} ${effect}${objects ? ', and their objection falls away' : ''}.`,
      )
  }
  return sentences
}

/** What an admin's losing that role would cancel, in sentences. */
export async function foreseeDemotion(tx: Db, { id, isAdmin }: Person): Promise<string[]> {
  const links = isAdmin
    ? await tx.accessLink.findMany({
        where: { createdBy: id, expiresAt: { gt: new Date() } },
        orderBy: { email: 'asc' },
      })
    : []
  return (['invitation', 'reset'] as const).flatMap((kind) => {
    const addresses = links.flatMap((link) => (link.kind === kind ? (link.email ?? []) : []))
    const noun = kind === 'invitation' ? 'open invitation' : 'password reset link'
    return addresses.length > 0
      ? `It cancels ${counted(addresses.length, noun)} that they made, for ${listed(new Set(addresses))}.`
      : []
  })
}

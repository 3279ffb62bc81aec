import { t } from '../../domain/messages/message'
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
      carried: t('members.publishedOnce'),
      waiting: t('members.votesPublishedWhen'),
      returned: t('members.goesBackAuthors'),
      open: tally.outcome === 'waiting' ? t('members.losesVotesHad') : t('members.staysOpen'),
    }[outcome]
    if (outcome !== tally.outcome || outcome === 'carried' || objects)
      sentences.push(
        t('members.proposalTheirObjection', {
          number: proposal.number,
          title: view.settings.title,
          effect,
          isObjects: objects,
        }),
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
    const noun = kind === 'invitation' ? t('members.openInvitation') : t('members.passwordResetLink')
    return addresses.length > 0
      ? t('members.cancelsTheyMade', { count: counted(addresses.length, noun), list: listed(new Set(addresses)) })
      : []
  })
}

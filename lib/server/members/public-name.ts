import { msg } from '../../domain/messages/message'
import { invalid } from '../../domain/refusal'
import type { Db } from '../db/installation'
import { loadRedactors } from '../redacted-names/redactor'

// Readers see a member's name beside their votes.

/** Refuses a name that has been redacted in a ruleset where this person has a role or has voted. */
export async function refuseRedactedMemberName(tx: Db, person: string, name: string): Promise<void> {
  const rulesets = await tx.ruleset.findMany({
    where: { OR: [{ memberships: { some: { personId: person } } }, { votes: { some: { person } } }] },
    select: { slug: true },
  })
  for (const { slug } of rulesets)
    if ((await loadRedactors(tx, slug)).some(({ whole }) => whole(name).length > 0))
      throw invalid('name', msg('members.nameRedactedReaders'))
}

/** Refuses the name of another current member, whose votes nobody could then tell from this person's. */
export async function refuseTakenName(tx: Db, person: string, name: string): Promise<void> {
  const others = await tx.person.findMany({
    where: {
      id: { not: person },
      removedAt: null,
      memberships: { some: { ruleset: { memberships: { some: { personId: person } } } } },
    },
    select: { name: true },
  })
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    throw invalid('name', msg('members.anotherMemberName'))
}

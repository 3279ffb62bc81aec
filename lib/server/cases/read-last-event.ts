import { DAY_MS, dayOf } from '../../domain/dates/days'
import { type Actor, actorId } from '../../domain/permissions'
import { type RulesetRef, readRuleset, slugOf } from '../scope'

const WEEKEND_MS = 3 * DAY_MS

/** The event of the actor's last note, if that was in the last days, so that a referee types it once. */
export async function readLastEvent(actor: Actor, input: RulesetRef): Promise<string> {
  const { tx, rulesetId, now } = await readRuleset(actor, slugOf(input), 'file-note')
  const last = await tx.evidence.findFirst({
    where: {
      rulesetId,
      kind: 'note',
      filedBy: actorId(actor),
      date: { gte: dayOf(new Date(now.getTime() - WEEKEND_MS)) },
    },
    orderBy: { serial: 'desc' },
    select: { event: true },
  })
  return last?.event ?? ''
}

import { z } from 'zod'
import { DAY_MS, dayOf } from '../../domain/dates/days'
import { parseInput } from '../../domain/input'
import { type Actor, actorId } from '../../domain/permissions'
import { readRuleset } from '../scope'

const schema = z.strictObject({ ruleset: z.string() })

const WEEKEND_MS = 3 * DAY_MS

/** The event of the actor's last note, if that was in the last days, so that a referee types it once. */
export async function readLastEvent(actor: Actor, input: z.input<typeof schema>): Promise<string> {
  const { tx, rulesetId, now } = await readRuleset(actor, parseInput(schema, input).ruleset, 'file-note')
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

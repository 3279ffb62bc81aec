import { z } from 'zod'
import { isFuture, lastDayOf } from '../../domain/dates/days'
import { parseInput, partialDate, zodError } from '../../domain/input'
import { packIn } from '../../domain/ledger/pack'
import type { View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { invalid, Refusal } from '../../domain/refusal'
import { releaseIn } from '../../domain/releases/release'
import { viewAt } from '../views/past-view'
import { viewAtEvent } from './events'

/** The ways to ask for a ruleset as it was. */
export const whenSchema = z.object({
  release: z.string().max(200).optional().describe('As at this release: its name, or the id in its address.'),
  date: partialDate('label.date').optional().describe('As at the end of this day, month or year, in UTC.'),
  sequence: z
    .string()
    .regex(/^\d{1,9}$/, zodError('reader.sequenceMustWhole'))
    .optional()
    .describe('As at this ledger entry.'),
  event: z.string().max(40).optional().describe('As it applies at an event: the number of its pack.'),
})
export type When = z.input<typeof whenSchema>

/** The view that `when` asks for, or the latest if it asks for none. */
export async function asOf(latest: View, when: When): Promise<View> {
  const { release: name, date, sequence, event } = parseInput(whenSchema, when)
  if ([name, date, sequence, event].filter((given) => given !== undefined).length > 1)
    throw invalid('release', msg('reader.giveReleaseDate'))

  if (event !== undefined) return viewAtEvent(latest, packIn(latest, event))
  if (name !== undefined) {
    const release = releaseIn(latest, name)
    return viewAt(latest, release.sequence, { query: { release: release.id }, release })
  }
  if (date && isFuture(date, new Date())) throw invalid('date', msg('reader.dateFuture', { date }))
  if (date !== undefined) return viewAt(latest, sequenceOn(latest, date), { query: { date } })
  if (sequence === undefined) return latest
  const end = { title: latest.settings.title, sequence: latest.sequence }
  if (Number(sequence) > end.sequence) throw new Refusal('not-found', msg('reader.ledgerEndsEntry', end))
  return viewAt(latest, Number(sequence), { query: { sequence: String(Number(sequence)) } })
}

/** It goes by when the ledger recorded things, not by when they were decided. */
function sequenceOn({ ledger }: View, date: string): number {
  const end = `${lastDayOf(date)}T23:59:59.999Z`
  return ledger.findLast(({ recordedAt }) => recordedAt <= end)?.sequence ?? 0
}

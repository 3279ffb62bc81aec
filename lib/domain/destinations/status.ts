import { z } from 'zod'
import type { View } from '../ledger/view'
import { t } from '../messages/message'
import type { Trigger } from './settings'
import { destinationSettingsSchema } from './settings'
import { stopsAfter } from './stops'

const STATES = [
  'current',
  'behind',
  'unsent',
  'unsure',
  'edited',
  'paused',
  'noSecret',
  'private',
  'noRelease',
] as const

const editSchema = z.object({
  path: z.string().describe('Within the destination’s folder.'),
  blob: z.string().nullable().describe('Git’s id of the file as it is there. Null if it was deleted.'),
  isNew: z.boolean().describe('The file was there before Lawspeaker wrote one of that name.'),
  lines: z.array(z.string()).describe('The start of a unified diff, from our text to theirs.'),
  isCut: z.boolean().describe('Those lines are not the whole difference.'),
})
export type ForeignEdit = z.output<typeof editSchema>

export const destinationSchema = z.object({
  id: z.string(),
  name: z.string(),
  settings: destinationSettingsSchema.describe('Only an admin gets more of an address than its host.'),
  saves: z.int(),
  state: z
    .enum(STATES)
    .describe(
      'With "unsure", all was sent, but it has since failed to answer. With "edited", someone changed our files.',
    ),
  behind: z.int().describe('In releases or in ledger entries, as its trigger says.'),
  sequence: z.int().nullable().describe('The last ledger entry that it has.'),
  isPaused: z.boolean(),
  isSending: z.boolean().describe('A delivery is under way, or about to be.'),
  nextTry: z.string().nullable(),
  reachedAt: z.string().nullable(),
  lastError: z.string().nullable(),
  edits: z.array(editSchema),
  importable: z.int().describe('How many changes an import of those edits would propose.'),
  leftOut: z.array(z.string()).describe('The parts of those edits that an import would leave out.'),
  isOutdated: z.boolean().describe('Those two were worked out before the latest decision, and may no longer hold.'),
  isRevert: z.boolean().describe('Those edits undo a commit of ours.'),
  isDiverged: z.boolean().describe('The repository has a state that this ledger lacks, as after a restore.'),
})
export type DestinationStatus = z.output<typeof destinationSchema>

interface Facts {
  trigger: Trigger
  cursor: number | null
  isPaused: boolean
  hasSecret: boolean
  isEdited: boolean
  hasFailed: boolean
  /** A delivery that a member asked for has yet to end. */
  isAsked: boolean
}

/** It is `current` only if the other side has acknowledged everything, and nothing has gone wrong since. */
export function judgeDestination(view: View, facts: Facts): Pick<DestinationStatus, 'state' | 'behind'> {
  const { trigger, cursor } = facts
  const stops = stopsAfter(view, trigger, cursor)
  const behind = trigger === 'release' || cursor === null ? stops.length : (stops.at(-1) ?? cursor) - cursor
  const reasons: [DestinationStatus['state'], boolean][] = [
    ['noSecret', !facts.hasSecret],
    ['paused', facts.isPaused],
    ['private', view.isPrivate],
    ['edited', facts.isEdited],
    ['noRelease', cursor === null && behind === 0],
    ['unsent', cursor === null],
    ['behind', behind > 0],
    ['unsure', facts.hasFailed || facts.isAsked],
  ]
  return { state: reasons.find(([, holds]) => holds)?.[0] ?? 'current', behind }
}

/** Gives "Up to date", "3 changes behind" and the like. */
export function describeState({ state, behind, sequence, settings, lastError }: DestinationStatus): string {
  const lag = t('destination.behind', { count: behind, trigger: settings.trigger })
  if (state === 'behind') return lag
  if (state === 'unsure' && !lastError) return t('destination.beingChecked')
  const words = t(`destinationState.${state}`)
  return behind > 0 && sequence !== null ? `${words} · ${lag}` : words
}

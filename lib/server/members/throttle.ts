import { type Message, msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { db } from '../db/installation'
import { sha256 } from '../digest'

const WINDOW_MINUTES = 15
/** A longer wait is told in hours. */
const MAX_MINUTES_SHOWN = 90

export interface Limit {
  key: string
  attempts: number
  minutes?: number
}

/** Counts an attempt against each limit, from narrowest to widest, and refuses with `cause` past one. */
export async function countAttempt(limits: Limit[], cause: Message): Promise<void> {
  const now = new Date()
  await db().throttle.deleteMany({ where: { expiresAt: { lte: now } } })
  for (const { key, attempts, minutes = WINDOW_MINUTES } of limits) {
    const row = await db().throttle.upsert({
      where: { key: sha256(key) },
      create: { key: sha256(key), attempts: 1, expiresAt: new Date(now.getTime() + minutes * 60_000) },
      update: { attempts: { increment: 1 } },
    })
    if (row.attempts <= attempts) continue
    const left = Math.ceil((row.expiresAt.getTime() - now.getTime()) / 60_000)
    const wait =
      left > MAX_MINUTES_SHOWN ? { unit: 'hour', count: Math.ceil(left / 60) } : { unit: 'minute', count: left }
    throw new Refusal('throttled', msg('members.tryAgainIn', { cause, ...wait }))
  }
}

/**
 * Runs a guess at a password, unless too many wrong ones came before. The attempt is counted first, so guesses made
 * at once cannot slip through together; a right one is given back.
 */
export async function throttled(limits: Limit[], guess: () => Promise<boolean>): Promise<boolean> {
  await countAttempt(limits, msg('members.tooManyWrong'))
  if (!(await guess())) return false
  await db().throttle.updateMany({
    where: { key: { in: limits.map(({ key }) => sha256(key)) } },
    data: { attempts: { decrement: 1 } },
  })
  return true
}

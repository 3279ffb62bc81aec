import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import type { AddressRange } from './address-guard'
import { readRanges } from './address-guard'

const DEFAULT_SECONDS = 20

export interface OutgoingLimits {
  /** The addresses that are not public, and may be connected to all the same. */
  allowed: AddressRange[]
  /** How long the other side may stay silent. */
  patienceMs: number
}

/** Reads the operator's settings. The job's process has them too, so they are not handed around. */
export function outgoingLimits(env: Record<string, string | undefined> = process.env): OutgoingLimits {
  const text = env.LAWSPEAKER_SEND_TIMEOUT || String(DEFAULT_SECONDS)
  if (!/^[1-9]\d{0,2}$/.test(text)) throw new Refusal('invalid', msg('startup.notATimeout', { text }))
  return { allowed: readRanges(env.LAWSPEAKER_ALLOW_ADDRESSES ?? ''), patienceMs: Number(text) * 1000 }
}

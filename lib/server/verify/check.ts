import { type Message, msg } from '../../domain/messages/message'
import type { Ruleset } from '../db/generated/client'

/** One ruleset under examination. Writes may go on meanwhile: its row says where its ledger ends for this purpose. */
export interface Check {
  ruleset: Ruleset
  checked: Record<'entries' | 'revisions' | 'releases' | 'originals', number>
  report(item: Message, problem: Message): void
}

export const MISSING = msg('verify.itIsMissing')
export const ALTERED = msg('verify.noLongerFits')

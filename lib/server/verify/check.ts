import { t } from '../../domain/messages/message'
import type { Ruleset } from '../db/generated/client'

/** One ruleset under examination. Writes may go on meanwhile: its row says where its ledger ends for this purpose. */
export interface Check {
  ruleset: Ruleset
  checked: Record<'entries' | 'revisions' | 'releases' | 'originals', number>
  report(item: string, problem: string): void
}

export const [MISSING, ALTERED] = [t('verify.itIsMissing'), t('verify.noLongerFits')]

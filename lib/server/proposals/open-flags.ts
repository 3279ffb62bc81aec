import type { Ruling } from '../../domain/ledger/view'
import { type Flag, openFlags } from '../../domain/review/flags'
import type { Scope } from '../scope'

export async function loadOpenFlags({ tx, rulesetId, view }: Scope): Promise<Map<Ruling, Flag[]>> {
  return openFlags(view, await tx.dismissal.findMany({ where: { rulesetId } }))
}

import type { View } from '../../domain/ledger/view'
import type { Action, Actor, Rights } from '../../domain/permissions'
import { readRuleset } from '../scope'

/** A ruleset with what the actor may do in it, for a desk page that needs `action`. */
export async function openRuleset(actor: Actor, slug: string, action: Action): Promise<{ view: View; rights: Rights }> {
  const { view, rights } = await readRuleset(actor, slug, action)
  return { view, rights }
}

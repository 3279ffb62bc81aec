import type { View } from '../../domain/ledger/view'
import type { Actor } from '../../domain/permissions'
import type { RulesetRef } from '../scope'
import { readRuleset, slugOf } from '../scope'
import { loadRules } from '../views/rule-texts'

/** The text of every numbered printing, by its digest. Members read it whether or not it is free to publish. */
export async function readRuleTexts(actor: Actor, input: RulesetRef): Promise<View['ruleTexts']> {
  const { tx, rulesetId, view } = await readRuleset(actor, slugOf(input), 'read-library')
  const texts = new Map(view.ruleTexts)
  for (const { digest } of view.numberings)
    if (!texts.has(digest)) texts.set(digest, await loadRules(tx, rulesetId, digest))
  return texts
}

import type { NumberedRule } from '../../domain/ledger/numbering'
import type { View } from '../../domain/ledger/view'
import { findItem } from '../../domain/register/lookup'
import type { Db } from '../db/installation'
import { fromJson } from '../db/installation'

/** Gives the view with the text of every numbered printing that is free to publish, and of no other. */
export async function withRuleTexts(tx: Db, rulesetId: string, view: View): Promise<View> {
  const free = view.numberings.filter(({ publication }) => findItem(view.register.publications, publication)?.isFree)
  const digests = new Set(free.map(({ digest }) => digest))
  if (digests.size === view.ruleTexts.size && [...digests].every((digest) => view.ruleTexts.has(digest))) return view
  const ruleTexts = new Map<string, NumberedRule[]>()
  for (const digest of digests)
    ruleTexts.set(digest, view.ruleTexts.get(digest) ?? (await loadRules(tx, rulesetId, digest)))
  return { ...view, ruleTexts }
}

export async function loadRules(tx: Db, rulesetId: string, digest: string): Promise<NumberedRule[]> {
  const { rules } = await tx.ruleText.findUniqueOrThrow({ where: { rulesetId_digest: { rulesetId, digest } } })
  return fromJson(rules)
}

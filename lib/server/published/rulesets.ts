import type { View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { db } from '../db/installation'
import { loadRulesetView, slugKey } from '../views/load-view'
import { followedRulesets } from './current'

/** One that is not in memory is looked for in the database, which has the last word on whether there is none. */
export async function publishedRuleset(slug: string): Promise<View> {
  const key = slugKey(slug)
  return (await followedRulesets())?.find((view) => view.slug === key) ?? (await loadRulesetView(db(), slug)).view
}

/** The sample comes last. */
export async function publishedRulesets(): Promise<View[]> {
  const followed = await followedRulesets()
  if (followed) return followed
  const rows = await db().ruleset.findMany({ orderBy: [{ isSample: 'asc' }, { slug: 'asc' }], select: { slug: true } })
  return Promise.all(rows.map(({ slug }) => publishedRuleset(slug)))
}

/** The ruleset that an id's prefix belongs to. */
export async function rulesetOfId(id: string): Promise<View> {
  const prefix = /^([A-Z0-9]+)-[EH]?\d+$/.exec(id.toUpperCase())?.[1]
  const followed = (await followedRulesets())?.find((view) => view.prefix === prefix)
  if (followed) return followed
  const row = prefix && (await db().ruleset.findUnique({ where: { prefix }, select: { slug: true } }))
  if (!row) throw new Refusal('not-found', msg('reader.noRulingErratum', { id }))
  return publishedRuleset(row.slug)
}

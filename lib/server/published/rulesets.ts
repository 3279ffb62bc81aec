import type { View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { db } from '../db/installation'
import { listRulesets, loadRulesetView, slugKey } from '../views/load-view'
import { followedRulesets, followsEveryWrite } from './current'

/** Gives a ruleset's public view from memory or, if it is not there, from the database. */
export async function publishedRuleset(slug: string): Promise<View> {
  const key = slugKey(slug)
  const followed = (await followedRulesets())?.find((view) => view.slug === key)
  if (followed) return followed
  if (followsEveryWrite()) throw new Refusal('not-found', msg('ruleset.noRuleset', { slug }))
  return (await loadRulesetView(db(), slug)).view
}

/** Gives every ruleset's public view, with the sample last. */
export async function publishedRulesets(): Promise<View[]> {
  return (await followedRulesets()) ?? Promise.all((await listRulesets()).map(({ slug }) => publishedRuleset(slug)))
}

/** The ruleset that an id's prefix belongs to. */
export async function rulesetOfId(id: string): Promise<View> {
  const prefix = /^([A-Z0-9]+)-[EH]?\d+$/.exec(id.toUpperCase())?.[1]
  const followed = (await followedRulesets())?.find((view) => view.prefix === prefix)
  if (followed) return followed
  const row =
    prefix && !followsEveryWrite() && (await db().ruleset.findUnique({ where: { prefix }, select: { slug: true } }))
  if (!row) throw new Refusal('not-found', msg('reader.noRulingErratum', { id }))
  return publishedRuleset(row.slug)
}

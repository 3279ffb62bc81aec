import type { View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { db } from '../db/installation'
import { listRulesets, loadRulesetView, slugKey } from '../views/load-view'
import { followedRulesets, followsEveryWrite } from './current'

/** Gives a public ruleset's view. A private one is refused in the same words as one that does not exist. */
export async function publishedRuleset(slug: string): Promise<View> {
  const view = await anyRuleset(slug)
  if (view.isPrivate) throw new Refusal('not-found', msg('ruleset.noRuleset', { slug }))
  return view
}

/** Gives every public ruleset's view, with the sample last. */
export async function publishedRulesets(): Promise<View[]> {
  return (await anyRulesets()).filter(({ isPrivate }) => !isPrivate)
}

/** The public ruleset that an id's prefix belongs to. */
export async function rulesetOfId(id: string): Promise<View> {
  const view = await anyRulesetOfId(id)
  if (view.isPrivate) throw new Refusal('not-found', msg('reader.noRulingErratum', { id }))
  return view
}

/** Gives a ruleset's view from memory or, if it is not there, from the database. The caller must mind that it may be private. */
export async function anyRuleset(slug: string): Promise<View> {
  const key = slugKey(slug)
  const followed = (await followedRulesets())?.find((view) => view.slug === key)
  if (followed) return followed
  if (followsEveryWrite()) throw new Refusal('not-found', msg('ruleset.noRuleset', { slug }))
  return (await loadRulesetView(db(), slug)).view
}

export async function anyRulesets(): Promise<View[]> {
  return (await followedRulesets()) ?? Promise.all((await listRulesets()).map(({ slug }) => anyRuleset(slug)))
}

export async function anyRulesetOfId(id: string): Promise<View> {
  const prefix = /^([A-Z0-9]+)-[EH]?\d+$/.exec(id.toUpperCase())?.[1]
  const followed = (await followedRulesets())?.find((view) => view.prefix === prefix)
  if (followed) return followed
  const row =
    prefix && !followsEveryWrite() && (await db().ruleset.findUnique({ where: { prefix }, select: { slug: true } }))
  if (!row) throw new Refusal('not-found', msg('reader.noRulingErratum', { id }))
  return anyRuleset(row.slug)
}

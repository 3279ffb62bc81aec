import type { View } from '../../domain/ledger/view'
import { Refusal } from '../../domain/refusal'
import { db } from '../installation'
import { loadView } from '../ledger/load-view'

export async function publishedRuleset(slug: string): Promise<View> {
  return (await loadView(db(), slug)).view
}

/** The sample comes last. */
export async function publishedRulesets(): Promise<View[]> {
  const rows = await db().ruleset.findMany({ orderBy: [{ isSample: 'asc' }, { slug: 'asc' }], select: { slug: true } })
  return Promise.all(rows.map(({ slug }) => publishedRuleset(slug)))
}

/** The ruleset that an id's prefix belongs to. */
export async function rulesetOfId(id: string): Promise<View> {
  const prefix = /^([A-Z0-9]+)-[EH]?\d+$/.exec(id.toUpperCase())?.[1]
  const row = prefix && (await db().ruleset.findUnique({ where: { prefix }, select: { slug: true } }))
  if (!row) throw new Refusal('not-found', `No ruling or erratum has the id ${id}.`)
  return publishedRuleset(row.slug)
}

import { hasPublishedPicture } from '../../domain/ledger/pictures'
import { db } from '../db/installation'
import { holdersOf, loadPicture } from '../pictures/store'
import { publishedRulesets } from './rulesets'

/** Gives a picture that the ledger of a public ruleset names, or null. */
export async function publishedPicture(name: string): Promise<Uint8Array | null> {
  const views = await publishedRulesets()
  for (const { id, slug } of await holdersOf(db(), name)) {
    if (views.some((view) => view.slug === slug && hasPublishedPicture(view, name))) return loadPicture(db(), id, name)
  }
  return null
}

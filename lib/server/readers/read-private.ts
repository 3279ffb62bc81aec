// What members may read at the public addresses, though the public may not.

import { hasPublishedPicture } from '../../domain/ledger/pictures'
import type { View } from '../../domain/ledger/view'
import type { Actor } from '../../domain/permissions'
import { may } from '../../domain/permissions'
import { db } from '../db/installation'
import { holdersOf, loadPicture } from '../pictures/store'
import type { ServerSource } from '../published/page-source'
import { serverSource } from '../published/page-source'
import { anyRuleset, anyRulesetOfId, anyRulesets, publishedRuleset, rulesetOfId } from '../published/rulesets'
import { loadScope } from '../scope'

/** Says who is reading, or null for a stranger. It is called only when that matters. */
export type Identify = () => Promise<Actor | null>

/** Like `publishedRuleset`, but a member also gets a private one. To anyone else that does not exist. */
export async function readableRuleset(identify: Identify, slug: string): Promise<View> {
  const view = await anyRuleset(slug)
  return (await mayRead(identify, view)) ? view : publishedRuleset(slug)
}

/** Like `rulesetOfId`, but a member also gets a private one. */
export async function readableRulesetOfId(identify: Identify, id: string): Promise<View> {
  const view = await anyRulesetOfId(id)
  return (await mayRead(identify, view)) ? view : rulesetOfId(id)
}

async function mayRead(identify: Identify, view: View): Promise<boolean> {
  if (!view.isPrivate) return true
  const actor = await identify()
  return actor !== null && may((await loadScope(db(), actor, view.slug)).rights, 'enter')
}

/** The source of the reading pages for one member. */
export function memberSource(origin: string, actor: Actor): ServerSource {
  const identify: Identify = async () => actor
  return {
    ...serverSource(origin),
    ruleset: (slug) => readableRuleset(identify, slug),
    rulesetOfId: (id) => readableRulesetOfId(identify, id),
  }
}

/** Gives a picture that is not public to a member who may see it: in a draft, or in a private ruleset. */
export async function privatePicture(actor: Actor, name: string): Promise<Uint8Array | null> {
  for (const { id, slug } of await holdersOf(db(), name)) {
    const { rights, view } = await loadScope(db(), actor, slug)
    if (may(rights, hasPublishedPicture(view, name) ? 'enter' : 'read-proposals')) return loadPicture(db(), id, name)
  }
  return null
}

/** Every ruleset that the actor may enter, and the public ones. */
export async function readableRulesets(actor: Actor): Promise<View[]> {
  const views = await anyRulesets()
  const allowed = await Promise.all(views.map((view) => mayRead(async () => actor, view)))
  return views.filter((_, index) => allowed[index])
}

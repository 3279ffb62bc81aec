import { redirect } from 'next/navigation'
import { cache } from 'react'
import { type Ruling, rulingIn, type View } from '@/lib/domain/ledger/view'
import type { Filed } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { publishedRuleset, rulesetOfId } from '@/lib/server/published/rulesets'
import { found } from '@/lib/web/page'

// Cached for one request, in which a page and its title both ask.

export const loadRuleset = cache((slug: string): Promise<View> => found(() => publishedRuleset(slug)))

export const loadRuling = cache(
  (id: string): Promise<{ view: View; ruling: Ruling }> =>
    found(async () => {
      const view = await rulesetOfId(id)
      return { view, ruling: rulingIn(view, id) }
    }),
)

/** The item at an address. One that was merged sends the reader on to the item that took it in. */
export async function loadItem<Item extends Filed>(
  items: ReadonlyMap<string, Item>,
  id: string,
  pathOf: (id: string) => string,
): Promise<Item> {
  const item = await found(() => findItem(items, id.toLowerCase()))
  return item.id === id.toLowerCase() ? item : redirect(pathOf(item.id))
}

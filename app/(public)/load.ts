import { redirect } from 'next/navigation'
import { cache } from 'react'
import { type Ruling, rulingIn, type View } from '@/lib/domain/ledger/view'
import type { Filed } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { asOf } from '@/lib/server/published/past'
import { publishedRuleset, rulesetOfId } from '@/lib/server/published/rulesets'
import { found, type PageProps, queryOf } from '@/lib/web/page'

// Cached for one request, in which a page and its title both ask.

export const loadRuleset = cache((slug: string): Promise<View> => found(() => publishedRuleset(slug)))

/** The ruleset at the release, date or sequence that the address asks for, if it asks for one. */
export async function inTime(latest: View, props: Pick<PageProps, 'searchParams'>): Promise<View> {
  const { release, date, sequence } = await queryOf(props)
  return found(() =>
    asOf(latest, { release: release || undefined, date: date || undefined, sequence: sequence || undefined }),
  )
}

export async function loadView(props: PageProps<'ruleset'>): Promise<View> {
  return inTime(await loadRuleset((await props.params).ruleset), props)
}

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

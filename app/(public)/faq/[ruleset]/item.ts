import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import { paths, withQuery } from '@/components/paths'
import type { View } from '@/lib/domain/ledger/view'
import type { Item } from '@/lib/domain/register/items'
import { findItem, itemsOf } from '@/lib/domain/register/lookup'
import { found, type PageProps, queryOf } from '@/lib/web/page'
import { describePage } from '../../describe'
import { loadView } from '../../load'

const PATHS = { sections: paths.section, publications: paths.publication, terms: paths.term }
type Kind = keyof typeof PATHS
type Props = PageProps<'ruleset' | 'id'>

/** The item at an address. One that was merged sends the reader on to the item that took it in. */
export async function loadItem<Own extends Kind>(kind: Own, props: Props): Promise<{ view: View; item: Item<Own> }> {
  const [view, id] = [await loadView(props), (await props.params).id.toLowerCase()]
  const item = await found(() => findItem(itemsOf(view.register, kind), id))
  return item.id === id ? { view, item } : redirect(withQuery(PATHS[kind](view.slug, item.id), await queryOf(props)))
}

export async function describeItem(kind: Kind, props: Props): Promise<Metadata> {
  const { view, item } = await loadItem(kind, props)
  const description = `Rulings ${kind === 'publications' ? 'that cite' : 'on'} ${item.name}, each with its sources.`
  return describePage(view, {
    title: item.name,
    description,
    path: PATHS[kind](view.slug, item.id),
    query: await queryOf(props),
  })
}

import { stringify } from 'csv-stringify/sync'
import { indexBy } from '@/lib/domain/index-by'
import type { Catalogues } from '../../domain/builder/catalogue'
import type { View } from '../../domain/ledger/view'
import type { Authority } from '../../domain/register/items'
import { guardCell } from '../records/cells'
import { builderId, libraryName } from './ids'
import type { WantedLink } from './links'
import { infoLinkXml, libraryLinkXml, wantedLinks } from './links'

const HEADER = ['Catalogue', 'In', 'Its id', 'Add to', 'Link to', 'XML']

/** The links that the builder's data lacks for showing the library's groups, as CSV. */
export function toLinkList(view: View, catalogues: Catalogues, authority?: Authority): string {
  const library = builderId(view, 'library')
  const missing = wantedLinks(view, catalogues, authority).filter(
    ({ holder, targetId }) => !catalogues.byTarget.get(targetId)?.some(({ parent }) => parent === holder.id),
  )
  const byCatalogue = indexBy(missing, ({ holder }) => [holder.catalogue])
  const rowOf = (link: WantedLink): string[] => {
    const { id, name, target = '' } = link.holder
    return [name || (catalogues.byId.get(target)?.name ?? ''), id, 'infoLinks', link.name, infoLinkXml(link)]
  }
  const lines = catalogues.files.flatMap((catalogue) => {
    const { id, name, elements } = catalogue
    const rows = (byCatalogue.get(catalogue) ?? []).map(rowOf).sort(([a = ''], [b = '']) => a.localeCompare(b, 'en'))
    if (rows.length > 0 && !elements.some(({ target }) => target === library))
      rows.unshift(['The catalogue itself', id, 'catalogueLinks', libraryName(view), libraryLinkXml(view, id)])
    return rows.map((row) => [name, ...row].map(guardCell))
  })
  return stringify([HEADER, ...lines], { bom: true, record_delimiter: '\r\n' })
}

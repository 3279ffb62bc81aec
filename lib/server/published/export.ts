import { perView, type View } from '../../domain/ledger/view'
import { requireAuthority } from '../../domain/register/lookup'
import { toCsv } from '../../formats/export/csv'
import { toFaqMarkdown } from '../../formats/export/markdown'
import { stemOf } from './print'

export interface ExportRequest {
  format: 'csv' | 'markdown'
  authority?: string
  separator?: 'comma' | 'semicolon'
}

export interface Exported {
  name: string
  type: string
  text: string
}

const exported = perView(() => new Map<string, Exported>())

export function exportRulings(view: View, { format, authority: id, separator = 'comma' }: ExportRequest): Exported {
  const authority = id === undefined ? undefined : requireAuthority(view.register, id)
  const stem = [stemOf(view), authority?.id].filter(Boolean).join('-')
  const key = `${stem} ${format} ${separator}`
  const file =
    exported(view).get(key) ??
    (format === 'csv'
      ? { name: `${stem}.csv`, type: 'text/csv', text: toCsv(view, authority, separator === 'comma' ? ',' : ';') }
      : { name: `${stem}.md`, type: 'text/markdown', text: toFaqMarkdown(view, authority) })
  exported(view).set(key, file)
  return file
}

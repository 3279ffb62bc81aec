import { LRUCache } from 'lru-cache'
import { unitsToTranslate } from '@/lib/domain/imports/translation-units'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import { msg } from '@/lib/domain/messages/message'
import { invalid } from '@/lib/domain/refusal'
import { toFaqHtml } from '@/lib/formats/export/html'
import { toTranslationCsv } from '@/lib/formats/translations/table'
import { toXliff } from '@/lib/formats/translations/xliff'
import { perView, type View } from '../../domain/ledger/view'
import { requireAuthority } from '../../domain/register/lookup'
import { toCsv } from '../../formats/export/csv'
import { toFaqMarkdown } from '../../formats/export/markdown'
import { partOf, stemOf } from './print'

export interface ExportRequest {
  format: 'csv' | 'markdown' | 'html'
  /** The site's address, for the links in Markdown and HTML. */
  origin?: string
  language?: string
  authority?: string
  separator?: 'comma' | 'semicolon'
}

export interface Exported {
  name: string
  type: string
  text: string
}

/** Anyone can invent a language, or another name for this host. */
const MAX_KEPT = 12

const exported = perView(() => new LRUCache<string, Exported>({ max: MAX_KEPT }))

export function exportRulings(
  view: View,
  { format, authority: id, language, separator = 'comma', origin }: ExportRequest,
): Exported {
  const authority = id === undefined ? undefined : requireAuthority(view.register, id)
  const stem = [stemOf(view), authority?.id, language].filter(Boolean).join('-')
  const write = (): Exported => {
    if (format === 'markdown')
      return { name: `${stem}.md`, type: 'text/markdown', text: toFaqMarkdown(view, { authority, language, origin }) }
    if (format === 'html')
      return { name: `${stem}.html`, type: 'text/html', text: toFaqHtml(view, { authority, language, origin }) }
    return {
      name: `${stem}.csv`,
      type: 'text/csv',
      text: toCsv(view, authority, separator === 'comma' ? ',' : ';', language),
    }
  }
  const key = `${stem} ${format} ${separator} ${origin}`
  const file = exported(view).get(key) ?? write()
  exported(view).set(key, file)
  return file
}

/** What lacks an up-to-date translation into a language, for a translator's own tools. */
export function exportForTranslator(
  view: View,
  {
    format,
    language: into,
    separator,
    ...part
  }: { format: 'xliff' | 'translation-csv'; section?: string } & Pick<
    ExportRequest,
    'authority' | 'language' | 'separator'
  >,
): Exported {
  if (!into) throw invalid('language', msg('translation.giveLanguage'))
  const { section, authority } = partOf(view, part)
  if (authority) throw invalid('authority', msg('translation.notByAuthority'))
  const units = unitsToTranslate(view, into, section)
  const name = [stemOf(view), section?.id, `to-${into}`].filter(Boolean).join('-')
  const languages = { from: rulesetLanguage(view), into }
  return format === 'xliff'
    ? { name: `${name}.xlf`, type: 'application/xliff+xml', text: toXliff(units, { name: view.slug, ...languages }) }
    : {
        name: `${name}.csv`,
        type: 'text/csv',
        text: toTranslationCsv(units, languages, separator === 'semicolon' ? ';' : ','),
      }
}

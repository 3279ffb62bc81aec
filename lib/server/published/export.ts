import { unitsToTranslate } from '@/lib/domain/imports/translation-units'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import { otherLanguages } from '@/lib/domain/ledger/translations'
import { msg } from '@/lib/domain/messages/message'
import { invalid } from '@/lib/domain/refusal'
import { toTranslationCsv } from '@/lib/formats/translations/table'
import { toXliff } from '@/lib/formats/translations/xliff'
import { perView, type View } from '../../domain/ledger/view'
import { requireAuthority } from '../../domain/register/lookup'
import { toCsv } from '../../formats/export/csv'
import { toFaqMarkdown } from '../../formats/export/markdown'
import { partOf, stemOf } from './print'

export interface ExportRequest {
  format: 'csv' | 'markdown'
  language?: string
  authority?: string
  separator?: 'comma' | 'semicolon'
}

export interface Exported {
  name: string
  type: string
  text: string
}

const exported = perView(() => new Map<string, Exported>())

export function exportRulings(
  view: View,
  { format, authority: id, language, separator = 'comma' }: ExportRequest,
): Exported {
  const authority = id === undefined ? undefined : requireAuthority(view.register, id)
  const stem = [stemOf(view), authority?.id, language].filter(Boolean).join('-')
  const key = `${stem} ${format} ${separator}`
  const file =
    exported(view).get(key) ??
    (format === 'csv'
      ? {
          name: `${stem}.csv`,
          type: 'text/csv',
          text: toCsv(view, authority, separator === 'comma' ? ',' : ';', language),
        }
      : { name: `${stem}.md`, type: 'text/markdown', text: toFaqMarkdown(view, authority, language) })
  // Anyone can invent a language, so only those that the ruleset has are kept.
  if (!language || otherLanguages(view).includes(language)) exported(view).set(key, file)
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
  }: { format: 'xliff' | 'translation-csv'; language?: string; section?: string } & Pick<ExportRequest, 'separator'>,
): Exported {
  if (!into) throw invalid('language', msg('translation.giveLanguage'))
  const { section } = partOf(view, part)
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

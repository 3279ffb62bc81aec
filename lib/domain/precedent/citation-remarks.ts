import { isEqual } from '../canonical-json'
import { printingCalled } from '../citations/printings'
import { t } from '../messages/message'
import { describePages, takePages } from '../pages'
import { listed } from '../text'
import type { Cited } from './relations'

/** Sentences on where a citation leads today, if that is not what it says or is not known. */
export function remarksOn({ text, publication, pages, printing, traces = [], unknown = [] }: Cited): string[] {
  const moves = traces.flatMap(({ written, today }) => {
    if (today === null) return t('ruling.ruleRemoved', { written })
    return today === written ? [] : t('ruling.ruleMoved', { written, today })
  })
  const lacking = unknown.length > 0 && t('ruling.rulesNotFound', { rules: listed(unknown), count: unknown.length })
  const isOfPages = printing !== undefined && publication !== null && pages.length > 0
  const isMapped = isOfPages && !isEqual(pages, takePages(text).pages)
  const mapping = isOfPages && !printingCalled(publication, printing) && t('ruling.noConcordance')
  const remarks = [...moves, lacking, isMapped ? t('ruling.pagesMapped', { pages: describePages(pages) }) : mapping]
  return remarks.filter((remark) => typeof remark === 'string')
}

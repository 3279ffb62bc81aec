import { indexBy } from '../index-by'
import { msg } from '../messages/message'
import { ascending, pageRanges, readPages } from '../pages'
import { invalid } from '../refusal'
import type { NamedPrinting, Publication } from '../register/items'
import { nameKey, oneLine } from '../text'

/** A word of a printing's name, as in "German", "2nd" or "Switzerland,". */
const WORD = String.raw`[\p{L}\d][\p{L}\d.-]*`
const PRINTING = '(?:printing|Druck|Ausgabe)'
/** In order: "(German, Switzerland printing)", ", German printing", "printing 23.08" and "v23.08" before a rule. */
const FORMS = [
  new RegExp(String.raw`\(((?:${WORD},? ){1,4}${PRINTING})\)`, 'iu'),
  new RegExp(String.raw`, ((?:(?!pages?\b|pp?\.)${WORD} ){1,3}${PRINTING})(?! \d+\.\d)(?!\p{L})`, 'iu'),
  /,? \(?(?:printing |version |v\.? ?)(\d[\d.]*\d)\)?(?=[,:]? (?:§|rules? |sections? )? ?\d+\.\d)/iu,
  /(?<=\d\.\d{1,3}[a-z]?),? \(?(?:printing |version |v\.? ?)(\d[\d.]*\d)\)?/iu,
]

export interface PrintingMention {
  name: string
  /** The citation without it. */
  rest: string
}

/** Equal for "German", "German printing" and "(german printing)", and for "23.08" and "v23.08". */
function printingKey(name: string): string {
  return nameKey(name.replace(/\b(printing|version)\b|^v(?=\.? ?\d)/gi, ' '))
}

export function printingCalled({ printings = [] }: Publication, name: string): NamedPrinting | undefined {
  return printings.find((printing) => printingKey(printing.name) === printingKey(name))
}

/** The ways in which one line may name a printing: in so many words, or by a name that the register has. */
export function printingsIn(text: string, names: readonly string[]): PrintingMention[] {
  const without = (index: number, length: number): string =>
    oneLine(`${text.slice(0, index)} ${text.slice(index + length)}`)
  const stated = FORMS.flatMap((form) => {
    const match = form.exec(text)
    return match ? { name: match[1] ?? '', rest: without(match.index, match[0].length) } : []
  })
  const known = names.flatMap((name) => {
    const index = text.toLowerCase().indexOf(name.toLowerCase(), 1)
    if (index < 0 || !/[ (]/.test(text.charAt(index - 1)) || /^[\p{L}\d]|^\.\d/u.test(text.slice(index + name.length)))
      return []
    const rest = without(index, name.length).replace(/ \( \)/, '')
    // "Rules 1.5" cites a rule, also where a printing is called 1.5. So does "Rules 1.4, 1.5".
    const isNumber = /^[\d.]+$/.test(name) && text.charAt(index - 1) !== '('
    const mayBeRule = isNumber && (/\d/.test(text.slice(0, index)) || !/\d/.test(text.slice(index + name.length)))
    return mayBeRule && !/\.0\d/.test(name) ? [] : { name, rest }
  })
  return [...stated, ...known]
}

/** The pages that the errata mean by these pages of a printing. One that its concordance does not list is the same. */
export function concordantPages(printing: NamedPrinting | undefined, pages: number[]): number[] {
  return ascending(pages.flatMap((page) => printing?.concordance?.[page] ?? page))
}

/** Reads lines such as "54 = 52", "60-70 = 58-68" or "12 = 10, 11". Two lists of one length pair page by page. */
export function readConcordance(lines: string[]): NonNullable<NamedPrinting['concordance']> {
  const pairs = lines.flatMap((text) => {
    const sides = text.split(/=|→|->|\t/).map(readPages)
    const from = sides[0] ?? []
    const to = sides[1] ?? []
    if (sides.length !== 2 || from.length === 0 || to.length === 0)
      throw invalid('printings', msg('register.notConcordanceLine', { text }))
    if (from.length > 1 && to.length > 1 && from.length !== to.length)
      throw invalid('printings', msg('register.concordanceUneven', { text }))
    return from.map((page, index) => ({ page, to: from.length === to.length ? to.slice(index, index + 1) : to }))
  })
  const byPage = indexBy(pairs, ({ page }) => [page])
  return Object.fromEntries([...byPage].map(([page, all]) => [page, ascending(all.flatMap(({ to }) => to))]))
}

/** Gives the lines that `readConcordance` reads. Pages that all move by the same number share one. */
export function writeConcordance({ concordance = {} }: NamedPrinting): string[] {
  const runs: { from: number[]; to: number[] }[] = []
  for (const [key, to] of Object.entries(concordance)) {
    const last = runs.at(-1)
    const isPaired = last?.from.length === last?.to.length && to.length === 1
    if (last && isPaired && last.from.at(-1) === Number(key) - 1 && (last.to.at(-1) ?? 0) + 1 === to[0]) {
      last.from.push(Number(key))
      last.to.push(...to)
    } else runs.push({ from: [Number(key)], to: [...to] })
  }
  return runs.map(({ from, to }) => `${pageRanges(from)} = ${pageRanges(to)}`)
}

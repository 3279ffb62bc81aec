import { z } from 'zod'
import { line, lines, partialDate, reference } from '../input'
import { pageList } from '../pages'

/** An official correction to pages of a publication. A draft may be incomplete; a submission may not. */
export const erratumSchema = z.strictObject({
  publication: reference.nullable(),
  pages: pageList,
  title: line('label.erratumsTitle', 300),
  text: lines('label.newWording', 20_000),
  oldText: lines('label.oldWording', 20_000),
  date: partialDate('label.erratumsDate').nullable(),
})

export type ErratumContent = z.output<typeof erratumSchema>

export const BLANK_ERRATUM: ErratumContent = {
  publication: null,
  pages: [],
  title: '',
  text: '',
  oldText: '',
  date: null,
}

export function erratumContentOf({ publication, pages, title, text, oldText, date }: ErratumContent): ErratumContent {
  return { publication, pages, title, text, oldText, date }
}

import { z } from 'zod'
import { line, lines, partialDate, reference } from '../input'
import { locatorOf } from '../locator'
import { pageList } from '../pages'
import type { RichText } from '../richtext/nodes'
import { paragraphs } from '../richtext/nodes'
import type { Diagram } from '../richtext/pictures'
import { diagramSchema } from '../richtext/pictures'
import { ruleList } from '../rule-numbers'

/** Far more than a real erratum has. */
const MAX_LIST = 200

/** Leaves an empty list out, so that the errata from before there was such a list keep their hashes. */
function unlessEmpty<Member>(list: Member[]): Member[] | undefined {
  return list.length > 0 ? list : undefined
}

/** An official correction to pages or rules of a publication, or to terms. A draft may be incomplete; a submission may not. */
export const erratumSchema = z.strictObject({
  publication: reference.nullable(),
  pages: pageList,
  rules: ruleList.transform(unlessEmpty).optional(),
  terms: z
    .array(reference)
    .max(MAX_LIST)
    .transform((ids) => unlessEmpty([...new Set(ids)]))
    .optional(),
  title: line('label.erratumsTitle', 300),
  text: lines('label.newWording', 20_000),
  oldText: lines('label.oldWording', 20_000),
  diagrams: z.array(diagramSchema).max(MAX_LIST).transform(unlessEmpty).optional(),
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

export function erratumContentOf(erratum: ErratumContent): ErratumContent {
  const { publication, title, text, oldText, diagrams, date } = erratum
  return { publication, ...locatorOf(erratum), title, text, oldText, ...(diagrams && { diagrams }), date }
}

/** An erratum's new wording with its diagrams, as one text. */
export function newWordingOf({ text, diagrams }: Pick<ErratumContent, 'text' | 'diagrams'>): RichText {
  return { type: 'doc', content: [...paragraphs(text.split('\n')).content, ...diagramsAsText(diagrams).content] }
}

export function diagramsAsText(diagrams: Diagram[] = []): RichText {
  return {
    type: 'doc',
    content: diagrams.map((attrs) => ({ type: 'paragraph', content: [{ type: 'diagram', attrs }] })),
  }
}

import { z } from 'zod'
import { notBeforeSchema } from '../council/change'
import { DATE_ORDERS } from '../dates/read-date'
import { line, reference, requiredLine, zodError } from '../input'
import { MAX_NAME } from '../register/items'
import { publicId } from '../rulings/content'
import { COLUMN_FIELD_NAMES } from './columns'
import { TERM_FIELDS } from './term-columns'

/** What the person says about one file, or about all. */
const fileChoicesSchema = z.strictObject({
  authority: requiredLine('label.authority', 100).optional().describe('For every entry, whatever the file says.'),
  date: line('label.date', 100).optional().describe('When the rulings were decided, for those that give no date.'),
  dates: z
    .enum(DATE_ORDERS, zodError('import.orderDatesMust'))
    .optional()
    .describe('Whether 03/04/2005 has the day or the month first.'),
  encoding: requiredLine('label.encoding', 40)
    .optional()
    .describe('Of text files, such as macintosh. Without it, that is detected.'),
  statements: z.boolean().optional().describe('Labelled paragraphs and list items outside any entry are rulings too.'),
  errata: z.boolean().optional().describe('Read a document’s errata instead of its questions.'),
  hidden: z
    .boolean()
    .optional()
    .describe('Take what a file hides, too: spoilers, hidden text, rows, columns and sheets.'),
  bullets: z
    .boolean()
    .optional()
    .describe('Whether each bullet of a record that has no question is a ruling of its own.'),
  columns: z
    .record(
      z.string(),
      z
        .enum(
          [...new Set([...COLUMN_FIELD_NAMES, ...TERM_FIELDS])],
          zodError('import.columnCanHold', { fields: COLUMN_FIELD_NAMES.join(', ') }),
        )
        .nullable(),
    )
    .optional()
    .describe('What a column holds, by its name or number. Null leaves it out.'),
})

/** How the person corrects what an import understood. */
export const choicesSchema = fileChoicesSchema.extend({
  perFile: z.record(z.string(), fileChoicesSchema).optional().describe('By file name.'),
  headings: z
    .array(
      z.strictObject({
        from: z.array(z.string()).describe('Headings as written. The entries below them follow.'),
        section: z.array(requiredLine('label.sectionsName', MAX_NAME)).max(20).optional(),
        authority: reference.optional(),
      }),
    )
    .max(5000)
    .optional(),
  spellings: z
    .array(
      z.strictObject({
        text: requiredLine('label.spelling', 1000),
        publication: reference.nullable().describe('Null creates one.'),
      }),
    )
    .max(500)
    .optional(),
  books: z
    .array(
      z.strictObject({
        heading: requiredLine('label.heading', 1000),
        publication: requiredLine('label.publication', MAX_NAME)
          .nullable()
          .describe('An id, name or alias. Null creates one.'),
      }),
    )
    .max(500)
    .optional()
    .describe('The book that the errata below a heading correct.'),
  evidence: z
    .strictObject({
      event: z.string(),
      table: z.string(),
      address: z.string().describe('Where a forum thread came from.'),
      split: z.boolean().describe('Split a file of several notes at its headings.'),
      language: z.string().describe('A code such as en, de or gsw.'),
      publication: z.string().describe('An id, name or alias. Any other name makes a new one.'),
      game: z.string().describe('The game and edition that a new publication is about, if not the ruleset’s.'),
      official: z.boolean(),
      region: z.string(),
      page: z.number().describe('The number of the file’s first page.'),
    })
    .partial()
    .optional()
    .describe(
      'About a note or a source. "date" is when a note was written or captured, or a source printed. "publication" is also the book of a whole file of errata or rules, and "language" that of a translated list of terms.',
    ),
  printing: requiredLine('label.printing', 100).optional().describe('Of numbered rules: the name of their printing.'),
  free: z.boolean().optional().describe('Of numbered rules: mark their publication as free to publish.'),
  symbols: z
    .union([z.boolean(), z.array(z.string().max(100)).max(1000)])
    .optional()
    .describe('The symbols that were found to add to the register: these names, or with true all.'),
  notBefore: notBeforeSchema
    .optional()
    .describe('The day before which the proposal is not published. What it adds to the register waits with it.'),
  stale: z.boolean().optional().describe('Take wording that a ruling or a term had before, too.'),
  asNew: z
    .array(publicId)
    .max(20_000)
    .optional()
    .describe('Rulings that an entry was wrongly matched with. That entry becomes a new ruling.'),
  forget: z
    .boolean()
    .optional()
    .describe('Do not use the corrections that were made when these files were last imported.'),
  retire: z.array(publicId).max(20_000).optional().describe('Missing rulings to make obsolete.'),
})

export type FileChoices = z.output<typeof fileChoicesSchema>
export type Choices = z.output<typeof choicesSchema>

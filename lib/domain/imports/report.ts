import { z } from 'zod'
import { elementCountsSchema } from '../builder/element-counts'
import { say } from '../messages/message'
import { messageSchema } from '../messages/schema'
import { VERDICTS } from '../rulings/content'
import { COLUMN_FIELD_NAMES } from './columns'
import type { Warning } from './entry'
import { TERM_FIELDS } from './term-columns'
import type { TermResult } from './terms'
import { TERM_OUTCOMES } from './terms'

const format = z.enum([
  'text',
  'markdown',
  'html',
  'docx',
  'pdf',
  'csv',
  'xlsx',
  'json',
  'yaml',
  'mail',
  'image',
  'battlescribe',
  'xliff',
])
const aspect = z.enum(['wording', 'citations', 'formatting', 'details', 'filing'])

const entry = z.object({
  line: z
    .int()
    .describe('Where its question starts. In a Word file that counts paragraphs, and in a PDF printed lines.'),
  lastLine: z.int(),
  section: z.array(z.string()).describe('The headings above it, as written.'),
  authority: z.string(),
  question: z.string().nullable(),
  verdict: z.enum(VERDICTS).nullable(),
  answer: z.string(),
  note: z.string().nullable(),
  decided: z.string().nullable(),
  citations: z.array(
    z.object({
      text: z.string(),
      publication: z.string().nullable(),
      pages: z.array(z.int()),
      rules: z.array(z.string()).optional(),
      unknownRules: z
        .array(z.string())
        .optional()
        .describe('Those of its rules that no printing of the publication has.'),
    }),
  ),
  terms: z.array(z.string()).optional().describe('The names of the cards or units that the file lists it under.'),
  outcome: z
    .enum(['created', 'amended', 'unchanged', 'stale', 'proposed', 'repeat'])
    .describe(
      '"stale": wording that the ruling had before. "proposed": in an open proposal. "repeat": one ruling with an earlier entry.',
    ),
  changes: z.array(aspect).describe('What an amendment changes. "details" are the verdict, the note and the date.'),
  ruling: z.string().nullable().describe('Its id, once it has one.'),
  mention: z
    .object({ words: z.string(), line: z.int() })
    .nullable()
    .describe('Words such as "the Q&A above", and the entry that they seem to mean.'),
})

const erratum = z.object({
  line: z.int(),
  heading: z.string().describe('The one that gave its book.'),
  publication: z.string().nullable(),
  pages: z.array(z.int()),
  rules: z.array(z.string()),
  title: z.string(),
  text: z.string(),
  oldText: z.string().nullable(),
  date: z.string().nullable(),
  outcome: entry.shape.outcome,
  id: z.string().nullable().describe('Once it has one.'),
})

const termOutcome = z.enum(TERM_OUTCOMES)
const term = z.object({
  line: z.int(),
  externalId: z.string().nullable(),
  name: z.string(),
  text: z.string().nullable(),
  outcome: termOutcome.describe(
    '"amended": any change but a new wording. "stale": a text that it had before. "removed": an archivist took it out.',
  ),
  id: z.string().nullable().describe('Of its term.'),
})

const rule = z.object({
  line: z.int(),
  number: z.string(),
  text: z.string(),
  previous: z.string().nullable().describe('Its number in the printing before. Null if it is new, or there was none.'),
})

const translation = z.object({
  line: z.int(),
  id: z.string().describe('Of its original.'),
  language: z.string(),
  matchedBy: z
    .enum(['id', 'words', 'order'])
    .describe('"words": those of a published translation. "order": its subject and its place under that.'),
  outcome: z.enum(['created', 'amended', 'unchanged', 'proposed']),
  original: z.string(),
  text: z.string(),
})

const flags = z.array(z.string()).describe('The rulings that it flags for review.')

const message = z.object({
  messageId: z.string().nullable(),
  thread: z.string().describe('Equal within a thread.'),
  subject: z.string(),
  author: z.string(),
  sentAt: z.string().nullable().describe('In UTC. A time with no zone counts as UTC.'),
  text: z.string().describe('The sender’s own words.'),
  line: z.int(),
  evidence: z.string().describe('Its id on the desk.'),
  isNew: z.boolean(),
  attachments: z.int(),
})

const note = z.object({
  line: z.int(),
  text: z.string(),
  event: z.string(),
  table: z.string(),
  date: z.string().nullable(),
})

const catalogue = elementCountsSchema.extend({
  id: z.string(),
  name: z.string(),
  revision: z.int(),
  outcome: z.enum(['created', 'amended', 'unchanged']),
})
const drift = z.object({
  id: z.string(),
  kind: z.string(),
  catalogue: z.string(),
  terms: z.array(z.string()),
  was: z.string(),
  now: z.string().nullable(),
  newId: z.string().optional().describe('Of a new element with the same name.'),
})

const file = z.object({
  name: z.string(),
  kind: z.enum([
    'faq',
    'errata',
    'dataset',
    'references',
    'groups',
    'mail',
    'note',
    'source',
    'catalogue',
    'terms',
    'rules',
    'translations',
  ]),
  format,
  encoding: z.string().optional().describe('Of a text file of rulings or errata: the encoding that it was read in.'),
  entries: z.array(entry),
  skipped: z
    .array(
      z.object({
        line: z.int(),
        reason: z.string(),
        text: z.string(),
        introduction: z.literal(true).optional().describe('It is kept as part of an introduction.'),
        column: z.literal(true).optional().describe('It is a whole column that is not used.'),
      }),
    )
    .describe('All that is in no entry.'),
  warnings: z.array(z.object({ line: z.int(), code: z.string(), message: z.string(), cause: messageSchema })),
  remembered: z.array(z.string()).optional().describe('The corrections that were kept from its last import, in words.'),
  columns: z
    .array(
      z.object({
        name: z.string(),
        field: z.enum([...COLUMN_FIELD_NAMES, ...TERM_FIELDS.filter((field) => field !== 'id')]).nullable(),
        language: z.string().optional(),
        sample: z.string(),
      }),
    )
    .optional()
    .describe('Of a table: what each column was taken to hold.'),
  references: z.int().optional().describe('How many references or groups it has.'),
  errata: z.array(erratum).optional(),
  terms: z.array(term).optional(),
  rules: z.array(rule).optional(),
  translations: z
    .array(translation)
    .optional()
    .describe('Its entries and errata that translate one of the ruleset’s. They are not among "entries".'),
  messages: z.array(message).optional().describe('Of mail, a chat or a forum: each distinct message once.'),
  notes: z.array(note).optional().describe('Of a note: the notes that it seems to hold.'),
  source: z
    .object({
      publication: z.string(),
      name: z.string(),
      game: z.string().nullable(),
      pages: z.array(z.int().nullable()),
    })
    .optional(),
  catalogues: z.array(catalogue).optional().describe('A zip can hold several.'),
  added: z.int().optional().describe('Of evidence: how many messages, files or pages are new.'),
})

export const importReportSchema = z.object({
  files: z.array(file),
  leftOut: z
    .array(z.object({ name: z.string(), reason: z.string() }))
    .optional()
    .describe('The files of a folder or a zip that hold no rulings.'),
  changes: z.object({ created: z.int(), amended: z.int(), unchanged: z.int() }).describe('Counts rulings.'),
  errata: z
    .object({
      created: z.int(),
      amended: z.int(),
      unchanged: z.int(),
      flags: z.array(z.string()).describe('The rulings that they flag for review once they are published.'),
    })
    .optional()
    .describe('Counts errata, where a file has any.'),
  terms: z
    .object({
      ...(Object.fromEntries(TERM_OUTCOMES.map((outcome) => [outcome, z.int()])) as Record<
        TermResult['outcome'],
        z.ZodInt
      >),
      flags,
    })
    .optional()
    .describe('Counts terms, where a file lists any.'),
  translations: z
    .object({ created: z.int(), amended: z.int(), unchanged: z.int() })
    .optional()
    .describe('Counts translations, where a file has any.'),
  awaitedTerms: z.int().optional().describe('The terms that rulings name by an id which no list has given yet.'),
  symbols: z
    .array(z.object({ name: z.string(), uses: z.int(), added: z.boolean() }))
    .optional()
    .describe('The words in square brackets that the files use and the register lacks.'),
  printing: z
    .object({
      publication: z.string(),
      name: z.string(),
      held: z.boolean().describe('The ruleset had this very printing already.'),
      free: z.boolean().describe('Readers see its text.'),
      comparison: z
        .object({ with: z.string(), added: z.int(), moved: z.int(), reworded: z.int(), removed: z.int() })
        .nullable(),
      flags,
    })
    .optional()
    .describe('Of numbered rules.'),
  catalogues: elementCountsSchema
    .extend({
      boundTerms: z.int(),
      addedTerms: z.array(z.string()).describe('The names of things that rulings name, which had no term.'),
      nearMatches: z.int().describe('They wait on the desk.'),
      renamed: z.array(drift).describe('Bound elements that have another name now. They stay bound.'),
      vanished: z.array(drift).describe('Bound elements that no catalogue has any more.'),
    })
    .optional()
    .describe('Where any file is a catalogue: their sums, and the bindings as they are afterwards.'),
  missing: z
    .array(z.object({ ruling: z.string(), question: z.string(), section: z.array(z.string()), retired: z.boolean() }))
    .describe('Rulings that the files lack. They are retired only on request.'),
  register: z
    .object({
      sections: z.int(),
      authorities: z.int(),
      publications: z.int(),
      terms: z.int(),
      symbols: z.int().optional(),
    })
    .describe('Counts the items that it adds or edits.'),
  ruleset: z.object({ slug: z.string(), created: z.boolean(), preset: z.string().nullable() }),
  dryRun: z.boolean(),
  adopted: z.boolean(),
  proposal: z.int().nullable().describe('The number of the proposal that it made.'),
})

/** Gives a warning as a report has it: in words, and as a code. */
export function reportWarning({ line, message }: Warning): ReportedFile['warnings'][number] {
  return { line, code: message.code, message: say(message), cause: message }
}

export type ImportReport = z.output<typeof importReportSchema>
export type ReportedFile = z.output<typeof file>
export type ReportedEntry = z.output<typeof entry>
export type ReportedErratum = z.output<typeof erratum>
export type Outcome = ReportedEntry['outcome']
export type Aspect = z.output<typeof aspect>
export type Format = z.output<typeof format>

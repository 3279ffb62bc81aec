import { z } from 'zod'
import { SCOPES } from '../mechanics/constraint'
import { PUBLICATION_KINDS, RECOGNITIONS, STANDINGS } from '../register/items'
import { EFFECTS, LINK_TYPES, VERDICTS } from '../rulings/content'

// Objects are loose because later versions may add fields, and a consumer's validator should accept them.
// A field is optional only because earlier versions did not write it.

const partialDate = z.string().regex(/^\d{4}(-\d\d){0,2}$/)
const pages = z.array(z.int().nonnegative())
const rules = z.array(z.string()).optional().describe('Rule numbers, as the latest printing has them.')
const picture = z.string().describe('An address: a path on this site, or for a term also one on another.')
const diagrams = z.array(z.looseObject({ picture, description: z.string() })).optional()
const termText = {
  text: z.string().nullable().optional().describe('Its current text. A symbol reads [credit].'),
  markdown: z.string().nullable().optional(),
}
const part = { name: z.string(), label: z.string() }
const values = z.record(z.string(), z.unknown()).describe('By name: each a number, a boolean or a string.')

const rulingWords = {
  title: z.string().nullable().optional(),
  question: z.string().nullable(),
  answer: z.looseObject({ text: z.string(), markdown: z.string(), html: z.string() }),
}
const erratumWords = { title: z.string(), text: z.string() }
const outdated = z.boolean().describe('The original’s words have changed since. Show the original in its place.')
const ASKED_IN_LANGUAGE = 'Only where you asked for a language, and its translation stands in the fields above.'

export const datasetRulingSchema = z.looseObject({
  id: z.string().describe('Permanent, and never reused.'),
  revision: z.int().positive(),
  status: z.enum(['current', 'superseded', 'obsolete']),
  underReview: z.boolean().describe('An archivist has confirmed a flag, and the council has not decided yet.'),
  reviewReasons: z.array(z.string()).optional().describe('Why it is under review: a sentence for each flag.'),
  authority: z.string().describe('An id in "authorities".'),
  sections: z.array(z.array(z.string())).describe('The path of names to each section that it stands in.'),
  terms: z
    .array(z.string())
    .describe('Ids in "terms": those that it is filed under, then those that its list checks or its text name.'),
  filedTerms: z.array(z.string()).optional().describe('The first of those two.'),
  title: z
    .string()
    .nullable()
    .optional()
    .describe('A short heading, if it has one. The verdict answers the question, not this.'),
  question: z.string().nullable().describe('Null for a plain statement.'),
  verdict: z.enum(VERDICTS).nullable(),
  answer: z.looseObject({ text: z.string(), markdown: z.string(), html: z.string() }),
  language: z.string().optional().describe('Of its title, question and answer, such as "en".'),
  translations: z
    .record(z.string(), z.looseObject({ ...rulingWords, outdated }))
    .optional()
    .describe('By language. The original binds.'),
  original: z
    .looseObject({ language: z.string(), ...rulingWords })
    .optional()
    .describe(ASKED_IN_LANGUAGE),
  diagrams: diagrams.describe('The pictures in its answer and its note.'),
  note: z.string().nullable().describe('The archivist’s note, as plain text.'),
  noteMarkdown: z.string().nullable().optional(),
  citations: z.array(
    z.looseObject({
      text: z.string().describe('As written.'),
      publication: z.string().nullable().describe('An id in "publications", or null for evidence and when unresolved.'),
      pages: pages.describe('Where it names a printing, as that printing’s concordance maps them.'),
      rules,
      printing: z.string().nullable().optional().describe('The printing that it names.'),
      excerpt: z
        .looseObject({
          id: z.string(),
          text: z.string().nullable().describe('Null where the council approved no quotation.'),
          speaker: z.string().nullable().describe('Its author, where the council approved naming them.'),
        })
        .optional()
        .describe('Only of a citation that pins a passage.'),
    }),
  ),
  errata: z.array(z.string()).describe('The errata on pages and rules that it cites.'),
  links: z.array(z.looseObject({ type: z.enum([...LINK_TYPES, 'supersedes']), ruling: z.string() })),
  otherEditions: z.array(z.string()).optional().describe('The ids of matching rulings in other rulesets.'),
  constraints: z
    .array(
      z.looseObject({
        type: z.string().describe('"at-most", "forbids", "requires" or "includes".'),
        terms: z.array(z.string()).describe('Ids in "terms". A selection counts if it is any of them.'),
        except: z
          .array(z.string())
          .describe('What is any of these does not count. For "includes", it excuses the army.'),
        army: z.string().nullable().describe('The term of the one army that it is limited to.'),
        others: z.array(z.string()).optional().describe('What is forbidden or required.'),
        scope: z.enum(SCOPES).optional(),
        max: z.int().optional(),
        each: z.boolean().optional().describe('The limit is for each different thing, not for all together.'),
      }),
    )
    .optional()
    .describe('Its list checks.'),
  decision: z
    .looseObject({
      inputs: z.array(z.looseObject({ ...part, type: z.string().describe('In CEL.'), choices: z.array(z.string()) })),
      outputs: z.array(
        z.looseObject({ ...part, expression: z.string().describe('In CEL, of the inputs and the outputs above it.') }),
      ),
      examples: z.array(z.looseObject({ label: z.string(), inputs: values, expected: values })),
    })
    .nullable()
    .optional(),
  decided: partialDate.nullable().describe('When the community decided it: a year, a month or a day.'),
  lastReviewed: partialDate.nullable().describe('The day of the council’s latest full decision on it.'),
  supersededBy: z
    .looseObject({ kind: z.enum(['erratum', 'ruling']), id: z.string(), effect: z.enum(EFFECTS) })
    .nullable(),
  obsoleteReason: z.string().nullable(),
})

export const datasetSchema = z
  .looseObject({
    schemaVersion: z.literal(1),
    ruleset: z.looseObject({
      slug: z.string(),
      title: z.string(),
      language: z.string().optional().describe('That of its rulings, such as "en".'),
      symbols: z
        .array(
          z.looseObject({
            id: z.string(),
            name: z.string(),
            aliases: z.array(z.string()),
            picture: picture.nullable(),
          }),
        )
        .optional()
        .describe('A text writes one as its name or an alias in square brackets. Absent where there are none.'),
    }),
    sequence: z.int().nonnegative().describe('The number of the last ledger entry that it includes.'),
    head: z.string().describe('That entry’s hash.'),
    release: z.string().nullable(),
    translatedInto: z
      .string()
      .optional()
      .describe('The language that you asked for, if any. Such a dataset cannot be imported.'),
    authorities: z.array(
      z.looseObject({
        id: z.string(),
        name: z.string(),
        rank: z.int().positive().describe('The order of precedence, from 1.'),
        credit: z.string().nullable(),
        licence: z.string().nullable(),
        aliases: z.array(z.string()).optional(),
        introduction: z.string().optional().describe('Markdown.'),
        own: z.boolean().optional().describe('Whether it is the council’s own.'),
      }),
    ),
    publications: z.array(
      z.looseObject({
        id: z.string(),
        title: z.string(),
        official: z.boolean(),
        standing: z.enum(STANDINGS),
        pageStandings: z
          .array(z.looseObject({ pages, standing: z.enum(STANDINGS) }))
          .optional()
          .describe('Of the pages that differ from the whole.'),
        kind: z.enum(PUBLICATION_KINDS).optional(),
        date: partialDate.nullable().optional(),
        game: z.string().nullable().optional().describe('The game and edition that it is about, if not the ruleset’s.'),
        url: z.string().nullable().optional(),
        aliases: z
          .array(z.looseObject({ name: z.string(), section: z.string().nullable(), authority: z.string().nullable() }))
          .optional()
          .describe('Each may be limited to an id in "sections" or "authorities".'),
        printings: z
          .array(z.looseObject({ name: z.string(), concordance: z.record(z.string(), pages) }))
          .optional()
          .describe('A concordance has, for each page that differs, the pages that errata mean by it.'),
      }),
    ),
    sections: z
      .array(
        z.looseObject({
          id: z.string(),
          path: z.array(z.string()),
          introduction: z.string().describe('Markdown.'),
          translations: z
            .record(z.string(), z.looseObject({ name: z.string(), introduction: z.string() }))
            .optional()
            .describe('By language. Absent where there are none.'),
          rulings: z.array(z.string()).describe('The current rulings that stand directly in it, in order.'),
        }),
      )
      .optional()
      .describe('In reading order.'),
    terms: z.array(
      z.looseObject({
        id: z.string(),
        name: z.string(),
        aliases: z.array(z.string()),
        searchWords: z.array(z.string()).optional().describe('Everyday words that lead a search to it.'),
        catalogueIds: z.array(z.string()).describe('Of the army builder’s elements that are this thing.'),
        externalIds: z.array(z.string()).optional().describe('The game’s own ids for it, former ones too.'),
        ...termText,
        set: z.string().nullable().optional(),
        picture: picture.nullable().optional(),
        translations: z
          .record(z.string(), z.looseObject({ name: z.string(), ...termText }))
          .optional()
          .describe('By language.'),
        original: z
          .looseObject({ name: z.string(), ...termText })
          .optional()
          .describe(ASKED_IN_LANGUAGE),
        recognition: z.enum(RECOGNITIONS).optional().describe('How its names are found in rulings.'),
        excluded: z.array(z.string()).optional().describe('The rulings that say its name and mean something else.'),
      }),
    ),
    errata: z.array(
      z.looseObject({
        id: z.string(),
        publication: z.string().nullable(),
        pages,
        title: z.string(),
        text: z.string(),
        oldText: z.string().nullable().optional(),
        date: partialDate.nullable(),
        rules,
        terms: z
          .array(z.string())
          .optional()
          .describe('Ids in "terms": those that it was given, or else those that its title names.'),
        filedTerms: z.array(z.string()).optional().describe('The first of those two.'),
        diagrams,
        translations: z
          .record(z.string(), z.looseObject({ ...erratumWords, outdated }))
          .optional()
          .describe('By language.'),
        original: z.looseObject(erratumWords).optional().describe(ASKED_IN_LANGUAGE),
      }),
    ),
    rulings: z.array(datasetRulingSchema).describe('In order of id. Retired rulings stay, with their status.'),
  })
  .meta({ title: 'Lawspeaker dataset' })

export type Dataset = z.output<typeof datasetSchema>
export type DatasetRuling = z.output<typeof datasetRulingSchema>

import { z } from 'zod'

export const importReportSchema = z.object({
  files: z.array(
    z.object({
      name: z.string(),
      kind: z.literal('faq'),
      entries: z.array(
        z.object({
          line: z.int().describe('Where its question starts.'),
          lastLine: z.int(),
          section: z.array(z.string()),
          authority: z.string(),
          question: z.string().nullable(),
          verdict: z.enum(['yes', 'no', 'mixed', 'unresolved']).nullable(),
          answer: z.string(),
          citations: z.array(
            z.object({ text: z.string(), publication: z.string().nullable(), pages: z.array(z.int()) }),
          ),
          outcome: z
            .enum(['created', 'amended', 'unchanged', 'stale', 'proposed', 'repeat'])
            .describe(
              '"stale": wording that the ruling had before. "proposed": in an open proposal. "repeat": one ruling with an earlier entry.',
            ),
          ruling: z.string().nullable().describe('Its id, once it has one.'),
        }),
      ),
      skipped: z.array(z.object({ line: z.int(), reason: z.string(), text: z.string() })),
    }),
  ),
  changes: z.object({ created: z.int(), amended: z.int(), unchanged: z.int() }).describe('Counts rulings.'),
  ruleset: z.object({ slug: z.string(), created: z.boolean(), preset: z.string().nullable() }),
  dryRun: z.boolean(),
  adopted: z.boolean(),
  proposal: z.int().nullable().describe('The number of the proposal that it made.'),
})

export type ImportReport = z.output<typeof importReportSchema>
export type ReportedEntry = ImportReport['files'][number]['entries'][number]
export type Outcome = ReportedEntry['outcome']

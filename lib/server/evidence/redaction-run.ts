import { z } from 'zod'
import { line, reference, requiredLine } from '../../domain/input'
import { oneLine } from '../../domain/text'
import type { Scope } from '../scope'
import type { Targeting } from './namesakes'
import type { Redactor } from './redactor'

const CONTEXT = 40

export const redactSchema = z.strictObject({
  ruleset: z.string(),
  name: requiredLine('The name', 200).regex(/\p{L}{2}/u, 'The name needs at least two letters.'),
  others: z
    .array(
      line('An address or spelling', 320).regex(
        /[\p{L}\p{N}]{2}/u,
        'An address or spelling needs at least two letters or digits.',
      ),
    )
    .max(50)
    .default([])
    .describe('Mail addresses, nicknames, telephone numbers.'),
  parts: z.boolean().default(true).describe('Take each word of the name where it stands alone, too.'),
  pictures: z.array(reference).max(500).default([]).describe('Evidence whose original shows the name, and goes whole.'),
  dryRun: z.boolean().default(false),
})

export const redactionReportSchema = z.object({
  counts: z.object({ evidence: z.int(), excerpts: z.int(), comments: z.int(), cases: z.int() }),
  spellings: z
    .array(z.object({ text: z.string(), count: z.int(), example: z.string() }))
    .describe('Of a dry run: what would go.'),
  namesakes: z
    .array(z.string())
    .describe('Senders who share a word of the name. With any, that word alone goes only from this person’s threads.'),
  otherAddresses: z
    .array(z.string())
    .describe('Of a dry run: addresses that this name wrote from, and that would stay.'),
  files: z
    .array(z.object({ evidence: z.string(), heading: z.string() }))
    .describe('Originals that cannot be edited, and go.'),
  unread: z
    .array(z.object({ evidence: z.string(), heading: z.string() }))
    .describe('Pictures and scans that stay, and may show the name.'),
  rulings: z.array(z.string()).describe('Rulings whose own words have the name. Only an amendment changes those.'),
  proposals: z.array(z.int()).describe('Open proposals whose drafts have the name.'),
})
export type RedactionReport = z.output<typeof redactionReportSchema>

/** One redaction, or its preview, under way. */
export interface Run extends Pick<Targeting, 'finderIn'> {
  scope: Scope
  redactor: Redactor
  given: z.output<typeof redactSchema>
  report: RedactionReport
}

/** Counts each spelling that is found, for the preview. Gives how many there were. */
export function note({ report }: Run, text: string, find: Redactor['all']): number {
  const hits = find(text)
  for (const { from, to } of hits) {
    const found = oneLine(text.slice(from, to))
    const example = oneLine(text.slice(Math.max(0, from - CONTEXT), to + CONTEXT))
    const known = report.spellings.find((spelling) => spelling.text === found)
    if (known)
      Object.assign(known, {
        count: known.count + 1,
        example: example.length > known.example.length ? example : known.example,
      })
    else report.spellings.push({ text: found, count: 1, example })
  }
  return hits.length
}

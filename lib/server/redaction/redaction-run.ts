import { z } from 'zod'
import { isEqual } from '../../domain/canonical-json'
import { line, reference, requiredLine, zodError } from '../../domain/input'
import { type Hit, neighboursOf, phraseOf } from '../../domain/redaction/find-names'
import { oneLine } from '../../domain/text'
import { digestOf } from '../digest'
import type { Redactor } from '../redacted-names/redactor'
import type { Scope } from '../scope'
import type { Targeting } from './namesakes'

const CONTEXT_LENGTH = 40

export const redactSchema = z.strictObject({
  ruleset: z.string(),
  name: requiredLine('label.name', 200).regex(/\p{L}{2}/u, zodError('redaction.nameNeedsLeast')),
  others: z
    .array(line('label.addressSpelling', 320).regex(/[\p{L}\p{N}]{2}/u, zodError('redaction.addressSpellingNeeds')))
    .max(50)
    .default([])
    .describe('Mail addresses, nicknames, telephone numbers.'),
  parts: z.boolean().default(true).describe('Take each word of the name where it stands alone, too.'),
  pictures: z.array(reference).max(500).default([]).describe('Evidence whose original shows the name, and goes whole.'),
  spare: z.array(reference).max(100_000).default([]).describe('The ids of hits in a dry run that are to stay.'),
  previewed: z
    .string()
    .optional()
    .describe('A dry run’s "stamp". If there are other hits now, the redaction is refused.'),
  dryRun: z.boolean().default(false),
})

const context = z.object({ before: z.string(), text: z.string(), after: z.string() })
const place = { place: z.string(), path: z.string().nullable().describe('Of its page on this site.') }

export const redactionReportSchema = z.object({
  counts: z.object({
    evidence: z.int(),
    excerpts: z.int(),
    comments: z.int(),
    cases: z.int(),
    entries: z.int().describe('Ledger entries whose reason or other free text readers now see without the name.'),
    notes: z.int().describe('Reasons for dismissing a flag, and readers’ unanswered searches.'),
  }),
  hits: z
    .array(z.object({ id: z.string(), ...place, contexts: z.array(context) }))
    .describe('Of a dry run: every hit. Those in one place with the same words beside them are spared together.'),
  stamp: z.string(),
  stays: z
    .array(z.object({ ...place, isPublic: z.boolean(), why: z.string() }))
    .describe('Each place that keeps the name. So do older backups, and whatever anyone has downloaded.'),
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

export type Stay = RedactionReport['stays'][number]

/** Where texts are searched. Those with one `key` are copies of each other, such as a note and its original. */
export interface Place extends Pick<Stay, 'place' | 'path'> {
  key: string
}

/** One redaction, or its preview, under way. */
export interface Run extends Pick<Targeting, 'finderIn'> {
  scope: Scope
  redactor: Redactor
  given: z.output<typeof redactSchema>
  report: RedactionReport
  /** By id. */
  hits: Map<string, RedactionReport['hits'][number]>
  spared: ReadonlySet<string>
  /** The phrases of the spared hits, to spare them in later texts too. */
  phrases: Set<string>
}

/** Goes by the words and not by the position, which differs between a text and its original. */
function hitId({ key }: Place, text: string, hit: Hit): string {
  return digestOf([key, neighboursOf(text, hit), oneLine(text.slice(hit.from, hit.to))]).slice(0, 20)
}

/** The finder for one place, less what is spared there. */
export function unspared({ spared }: Run, place: Place, find: Redactor['all']): Redactor['all'] {
  return (text) => find(text).filter((hit) => !spared.has(hitId(place, text, hit)))
}

/** Lists a text's hits for the preview, and gives those that are not spared. `isCopy` lists only new ones. */
export function recordHits(run: Run, place: Place, text: string, find: Redactor['all'], isCopy = false): Hit[] {
  return find(text).filter((hit) => {
    const id = hitId(place, text, hit)
    if (!isCopy || !run.hits.has(id)) addToPreview(run, place, id, text, hit)
    const phrase = run.spared.has(id) && phraseOf(text, hit)
    if (phrase) run.phrases.add(phrase)
    return !run.spared.has(id)
  })
}

function addToPreview(
  { hits, report }: Run,
  { place, path }: Place,
  id: string,
  text: string,
  { from, to }: Hit,
): void {
  const spaced = (start: number, end: number): string =>
    text.slice(Math.max(0, start), end).replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
  const before = spaced(from - CONTEXT_LENGTH, from)
  const after = spaced(to, to + CONTEXT_LENGTH)
  // A word that the context cuts through gives way to an ellipsis.
  const found = {
    before: from > CONTEXT_LENGTH ? before.replace(/^\S* /, '…') : before,
    text: spaced(from, to),
    after: to + CONTEXT_LENGTH < text.length ? after.replace(/ \S*$/, '…') : after,
  }
  const listed = hits.get(id) ?? { id, place, path, contexts: [] }
  hits.set(id, listed)
  if (!listed.contexts.some((other) => isEqual(other, found))) listed.contexts.push(found)

  const example = oneLine(found.before + found.text + found.after)
  const known = report.spellings.find((spelling) => spelling.text === found.text)
  if (!known) report.spellings.push({ text: found.text, count: 1, example })
  else {
    known.count++
    if (example.length > known.example.length) known.example = example
  }
}

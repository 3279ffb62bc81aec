import { spellingOf } from '../citations/resolve'
import { indexBy } from '../index-by'
import { KIND_NOUNS, REGISTER_KINDS } from '../register/items'
import { counted, listed, nameKey } from '../text'
import { describeCatalogue, describeCatalogues } from './catalogue-summary'
import { pathKey } from './filing'
import type { ImportReport, ReportedEntry, ReportedFile } from './report'

/** Each amendment is of one kind: the weightiest thing that it changes. */
export const AMENDMENT_KINDS = {
  wording: 'in wording',
  citations: 'in sources',
  details: 'in date, note or verdict',
  filing: 'in sections or terms',
  formatting: 'in emphasis or layout alone',
} as const
export type AmendmentKind = keyof typeof AMENDMENT_KINDS

export function amendmentKind({ changes }: ReportedEntry): AmendmentKind | undefined {
  return (Object.keys(AMENDMENT_KINDS) as AmendmentKind[]).find((kind) => changes.includes(kind))
}

/** A message names the command line's flag for settling it. The desk has a control instead. */
export function withoutFlags(message: string): string {
  return message.replace(/ \(--(?:"[^"]*"|[^)])*\)/, '')
}

/** The unresolved citations by spelling, the most used first. */
export function spellingsIn({ files }: ImportReport): { text: string; uses: number }[] {
  const unresolved = files
    .flatMap((file) => file.entries.flatMap((entry) => entry.citations))
    .filter((citation) => !citation.publication)
  const groups = indexBy(
    unresolved.map(({ text }) => spellingOf(text)),
    (spelling) => [nameKey(spelling)],
  )
  return [...groups.values()].map((own) => ({ text: own[0] ?? '', uses: own.length })).sort((a, b) => b.uses - a.uses)
}

export function describeFile(file: ReportedFile): string {
  const { kind, entries, skipped, references = 0 } = file
  if (file.catalogues) return file.catalogues.map(describeCatalogue).join(' ')
  if (file.added !== undefined) return describeEvidence(file)
  if (file.errata) {
    const books = counted(new Set(file.errata.map(({ publication }) => publication)).size, 'book')
    return `${counted(file.errata.length, 'erratum', 'errata')} to ${books}, ${counted(skipped.length, 'passage')} skipped.`
  }
  if (kind === 'references') return `${counted(references, 'reference')}, each a publication.`
  if (kind === 'groups') return `${counted(references, 'group')}, whose members become terms of the group’s rulings.`
  const sections = new Set(entries.map((entry) => pathKey(entry.section)).filter(Boolean))
  const citations = entries.flatMap((entry) => entry.citations)
  const resolved = citations.filter((citation) => citation.publication).length
  const introductions = skipped.filter((passage) => passage.introduction).length
  const parts = [
    `${counted(entries.length, 'entry', 'entries')} in ${counted(sections.size, 'section')}`,
    citations.length > 0 && `${resolved.toLocaleString('en')} of ${counted(citations.length, 'citation')} resolved`,
    introductions > 0 && `${counted(introductions, 'passage')} for introductions`,
    `${counted(skipped.length - introductions, 'passage')} skipped`,
  ]
  return `${parts.filter(Boolean).join(', ')}.`
}

function describeEvidence({ messages, notes, source, skipped, added = 0 }: ReportedFile): string {
  const held = added === 0 ? ', held already' : ''
  if (source)
    return `${counted(source.pages.length, 'page')} of “${source.name}”${source.game ? ` (${source.game})` : ''}${held}.`
  if (!messages) return `${counted(Math.max(1, notes?.length ?? 0), 'note')}${held}.`
  const threads = counted(new Set(messages.map((message) => message.thread)).size, 'thread')
  const attachments = messages.reduce((sum, message) => sum + message.attachments, 0)
  const parts = [
    `${counted(messages.length, 'message')} in ${threads}`,
    `${added.toLocaleString('en')} of them new`,
    attachments > 0 && counted(attachments, 'attachment'),
    `${skipped.length.toLocaleString('en')} skipped`,
  ]
  return `${parts.filter(Boolean).join(', ')}.`
}

export function describeOutcome(report: ImportReport): string {
  const files = report.files.filter(({ catalogues }) => !catalogues)
  const parts = [
    report.catalogues && describeCatalogues(report),
    files.length > 0 && describeChanges({ ...report, files }),
  ]
  return parts.filter(Boolean).join(' ')
}

function describeChanges({
  files,
  changes,
  errata,
  missing,
  register,
  dryRun,
  adopted,
  proposal,
}: ImportReport): string {
  const isStored = files.some(({ added = 0 }) => added > 0)
  if (files.every((file) => file.added !== undefined)) {
    return dryRun
      ? 'This is a preview: nothing was stored.'
      : isStored
        ? `Stored on the desk. Readers do not see it${files.some(({ source }) => source) ? ', apart from a publication’s name' : ''}.`
        : 'Nothing was changed.'
  }
  const entries = files.flatMap((file) => file.entries)
  const among = (kinds: [words: string, fits: (entry: ReportedEntry) => boolean][]): string => {
    const parts = kinds
      .map(([words, fits]) => [entries.filter(fits).length, words] as const)
      .filter(([count]) => count > 0)
    return parts.length > 0
      ? ` (${parts.map(([count, words]) => `${count.toLocaleString('en')} ${words}`).join(', ')})`
      : ''
  }
  const amended = among(
    Object.entries(AMENDMENT_KINDS).map(([kind, words]) => [words, (entry) => amendmentKind(entry) === kind]),
  )
  const unchanged = among([
    ['already in an open proposal', (entry) => entry.outcome === 'proposed'],
    ['with wording that was since amended', (entry) => entry.outcome === 'stale'],
  ])
  const repeats = entries.filter((entry) => entry.outcome === 'repeat').length
  const retired = missing.filter((ruling) => ruling.retired).length
  const filed = REGISTER_KINDS.flatMap((kind) =>
    register[kind] > 0 ? counted(register[kind], KIND_NOUNS[kind], kind) : [],
  )

  const ending = dryRun
    ? 'This is a preview: nothing was stored.'
    : adopted
      ? 'Adopted and published.'
      : proposal
        ? `Proposal ${proposal} now waits for the council.`
        : filed.length > 0 || isStored
          ? 'No ruling was changed.'
          : 'Nothing was changed.'
  return [
    (!errata || entries.length > 0) &&
      `${counted(changes.created, 'new ruling')}, ${changes.amended.toLocaleString('en')} amended${amended}, ${changes.unchanged.toLocaleString('en')} unchanged${unchanged}.`,
    errata &&
      `${counted(errata.created, 'new erratum', 'new errata')}, ${errata.amended.toLocaleString('en')} corrected, ${errata.unchanged.toLocaleString('en')} unchanged.`,
    errata?.flags.length &&
      `${counted(errata.flags.length, 'ruling')} ${adopted ? `${errata.flags.length > 1 ? 'are' : 'is'} now` : 'will then be'} flagged for review on the desk.`,
    repeats > 0 && `${counted(repeats, 'entry repeats', 'entries repeat')} another.`,
    missing.length > 0 &&
      `${counted(missing.length, 'ruling is', 'rulings are')} not in the import, and ${retired > 0 ? `${retired} of them to be made obsolete` : 'left alone'}.`,
    filed.length > 0 && `New or edited in the register: ${listed(filed)}.`,
    ending,
  ]
    .filter(Boolean)
    .join(' ')
}

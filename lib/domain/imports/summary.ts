import { spellingOf } from '../citations/resolve'
import { indexBy } from '../index-by'
import { labels, t } from '../messages/message'
import { KIND_NOUNS, REGISTER_KINDS } from '../register/items'
import { counted, listed, nameKey } from '../text'
import { describeCatalogue, describeCatalogues } from './catalogue-summary'
import { pathKey } from './filing'
import type { ImportReport, ReportedEntry, ReportedFile } from './report'

/** Each amendment is of one kind: the weightiest thing that it changes. */
export const AMENDMENT_KINDS = labels('amendmentKind.', ['wording', 'citations', 'details', 'filing', 'formatting'])
export type AmendmentKind = keyof typeof AMENDMENT_KINDS

export function amendmentKind({ changes }: ReportedEntry): AmendmentKind | undefined {
  return (Object.keys(AMENDMENT_KINDS) as AmendmentKind[]).find((kind) => changes.includes(kind))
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
    const books = t('count.books', { count: new Set(file.errata.map(({ publication }) => publication)).size })
    return t('import.errataPassagesSkipped', { count: file.errata.length, books, passages: skipped.length })
  }
  if (kind === 'references') return t('import.referencesEach', { count: references })
  if (kind === 'groups') return t('import.groupsWhoseMembers', { count: references })
  const sections = new Set(entries.map((entry) => pathKey(entry.section)).filter(Boolean))
  const citations = entries.flatMap((entry) => entry.citations)
  const resolved = citations.filter((citation) => citation.publication).length
  const introductions = skipped.filter((passage) => passage.introduction).length
  const parts = [
    t('import.entriesInSections', { count: entries.length, sections: sections.size }),
    citations.length > 0 && t('import.ofCitationsResolved', { resolved, count: citations.length }),
    introductions > 0 && t('import.passagesForIntroductions', { count: introductions }),
    t('import.passagesSkipped', { count: skipped.length - introductions }),
  ]
  return `${parts.filter(Boolean).join(', ')}.`
}

function describeEvidence({ messages, notes, source, skipped, added = 0 }: ReportedFile): string {
  const held = added === 0 ? t('import.heldAlready') : ''
  if (source)
    return t('import.pagesOf', {
      count: source.pages.length,
      name: source.name,
      game: source.game ? ` (${source.game})` : '',
      held,
    })
  if (!messages) return `${t('count.notes', { count: Math.max(1, notes?.length ?? 0) })}${held}.`
  const threads = t('count.threads', { count: new Set(messages.map((message) => message.thread)).size })
  const attachments = messages.reduce((sum, message) => sum + message.attachments, 0)
  const parts = [
    t('import.messagesIn', { count: messages.length, threads }),
    t('import.ofThemNew', { added }),
    attachments > 0 && t('count.attachments', { count: attachments }),
    t('import.skipped', { count: skipped.length }),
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
      ? t('import.previewNothingStored')
      : isStored
        ? t('import.storedDeskReaders', { isFiles: files.some(({ source }) => source) })
        : t('import.nothingWasChanged')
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
    [t('import.alreadyOpenProposal'), (entry) => entry.outcome === 'proposed'],
    [t('import.wordingSinceAmended'), (entry) => entry.outcome === 'stale'],
  ])
  const repeats = entries.filter((entry) => entry.outcome === 'repeat').length
  const retired = missing.filter((ruling) => ruling.retired).length
  const filed = REGISTER_KINDS.flatMap((kind) =>
    register[kind] > 0 ? counted(register[kind], KIND_NOUNS[kind], kind) : [],
  )

  const ending = dryRun
    ? t('import.previewNothingStored')
    : adopted
      ? t('import.adoptedAndPublished')
      : proposal
        ? t('import.proposalNowWaits', { proposal })
        : filed.length > 0 || isStored
          ? t('import.noRulingChanged')
          : t('import.nothingWasChanged')
  return [
    (!errata || entries.length > 0) &&
      t('import.newRulingsAmended', {
        count: changes.created,
        amended: changes.amended,
        amended2: amended,
        unchanged: changes.unchanged,
        unchanged2: unchanged,
      }),
    errata &&
      t('import.newErrataCorrected', { count: errata.created, amended: errata.amended, unchanged: errata.unchanged }),
    errata?.flags.length &&
      t('import.rulingsFlaggedReview', {
        count: errata.flags.length,
        adopted: adopted ? t('import.areNow', { hasAny: errata.flags.length > 1 }) : t('import.willThenBe'),
      }),
    repeats > 0 && t('import.entriesRepeatAnother', { count: repeats }),
    missing.length > 0 && t('import.rulingsNotImport', { count: missing.length, hasRetired: retired > 0, retired }),
    filed.length > 0 && t('import.newEditedRegister', { filed: listed(filed) }),
    ending,
  ]
    .filter(Boolean)
    .join(' ')
}

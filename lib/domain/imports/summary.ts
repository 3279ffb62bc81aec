import { spellingOf } from '../citations/resolve'
import { indexBy } from '../index-by'
import type { Message } from '../messages/message'
import { labels, t } from '../messages/message'
import { REGISTER_KINDS } from '../register/items'
import { listed, nameKey } from '../text'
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
  const spellings = unresolved.map(({ text }) => spellingOf(text))
  const groups = indexBy(spellings, (spelling) => [nameKey(spelling)])
  return [...groups.values()]
    .map((uses) => ({ text: uses[0] ?? '', uses: uses.length }))
    .sort((a, b) => b.uses - a.uses)
}

export function describeFile(file: ReportedFile): string {
  const { kind, entries, skipped, references = 0 } = file
  if (file.catalogues) return file.catalogues.map(describeCatalogue).join(' ')
  if (file.added !== undefined) return describeEvidence(file)
  if (file.errata && kind === 'errata' && !file.translations) {
    const books = new Set(file.errata.map(({ publication }) => publication)).size
    return t('import.errataPassagesSkipped', { count: file.errata.length, books, passages: skipped.length })
  }
  if (file.translations && entries.length === 0)
    return t('import.fileOfTranslations', { count: file.translations.length, skipped: skipped.length })
  if (file.terms) return t('import.fileOfTerms', { count: file.terms.length })
  if (file.rules) return t('import.fileOfRules', { count: file.rules.length })
  if (kind === 'references') return t('import.referencesEach', { count: references })
  if (kind === 'groups') return t('import.groupsWhoseMembers', { count: references })
  const sections = new Set(entries.map((entry) => pathKey(entry.section)).filter(Boolean))
  const citations = entries.flatMap((entry) => entry.citations)
  const resolved = citations.filter((citation) => citation.publication && !citation.unknownRules).length
  const introductions = skipped.filter((passage) => passage.introduction).length
  const columns = skipped.filter((passage) => passage.column).length
  const rulings = t('import.fileOfRulings', {
    entries: entries.length,
    sections: sections.size,
    citations: citations.length,
    resolved,
    introductions,
    columns,
    skipped: skipped.length - introductions - columns,
  })
  const errata = file.errata && t('import.andErrata', { count: file.errata.length })
  const translations = file.translations && t('import.andTranslations', { count: file.translations.length })
  return [rulings, errata, translations].filter(Boolean).join(' ')
}

function describeEvidence({ messages, notes, source, skipped, added = 0 }: ReportedFile): string {
  const isHeld = added === 0
  if (source) {
    const { name, game, pages } = source
    return t('import.fileOfPages', { count: pages.length, name, hasGame: Boolean(game), game, isHeld })
  }
  if (notes || !messages) return t('import.fileOfNotes', { count: Math.max(1, notes?.length ?? 0), isHeld })
  const threads = new Set(messages.map((message) => message.thread)).size
  const attachments = messages.reduce((sum, message) => sum + message.attachments, 0)
  return t('import.fileOfMail', { count: messages.length, threads, added, attachments, skipped: skipped.length })
}

export function describeOutcome(report: ImportReport): string {
  const files = report.files.filter(({ catalogues }) => !catalogues)
  const parts = [
    report.catalogues && describeCatalogues(report),
    (files.length > 0 || !report.catalogues) && describeChanges({ ...report, files }),
  ]
  return parts.filter(Boolean).join(' ')
}

function describeChanges(report: ImportReport): string {
  const { files, errata, missing, register, dryRun, adopted, proposal } = report
  const isStored = files.some(({ added = 0 }) => added > 0)
  if (files.length > 0 && files.every((file) => file.added !== undefined)) {
    if (dryRun) return t('import.previewNothingStored')
    const hasSource = files.some(({ source }) => source)
    return isStored ? t('import.storedOnDesk', { hasSource }) : t('import.nothingWasChanged')
  }
  const entries = files.flatMap((file) => file.entries)
  const repeats = entries.filter((entry) => entry.outcome === 'repeat').length
  const retired = missing.filter((ruling) => ruling.retired).length
  const filed = REGISTER_KINDS.filter((kind) => register[kind])
  const unsaid = filed.filter((kind) => kind !== 'terms' || !report.terms)
  const items = listed(unsaid.map((kind) => t('import.registerItems', { kind, count: register[kind] ?? 0 })))
  const hasRulings =
    entries.length > 0 || !(errata || report.translations || report.terms || report.printing || files.length === 0)
  const ending = (): string => {
    if (dryRun) return t('import.previewNothingStored')
    if (adopted) return t('import.adoptedAndPublished')
    if (proposal) return t('import.proposalNowWaits', { proposal })
    return filed.length > 0 || isStored || report.printing?.held === false
      ? t('import.noRulingChanged')
      : t('import.nothingWasChanged')
  }
  const sentences = [
    ...describeGame(report),
    hasRulings && describeRulings(report.changes, entries),
    report.translations && t('import.translationCounts', report.translations),
    report.awaitedTerms && t('import.termsAwaited', { count: report.awaitedTerms }),
    errata &&
      t('import.errataCounts', { created: errata.created, amended: errata.amended, unchanged: errata.unchanged }),
    errata?.flags.length && t('import.rulingsFlagged', { count: errata.flags.length, adopted }),
    repeats > 0 && t('import.entriesRepeatAnother', { count: repeats }),
    missing.length > 0 && t('import.rulingsNotImport', { count: missing.length, hasRetired: retired > 0, retired }),
    unsaid.length > 0 && t('import.newEditedRegister', { items }),
    ending(),
  ]
  return sentences.filter(Boolean).join(' ')
}

/** The sentences on terms and numbered rules. */
function describeGame({ terms, printing, dryRun, proposal }: ImportReport): string[] {
  const { comparison, name = '', free = false } = printing ?? {}
  const flagged = new Set([...(terms?.flags ?? []), ...(printing?.flags ?? [])]).size
  const sentences = [
    terms && t('import.termCounts', terms),
    printing?.held && t('import.printingHeld', { name }),
    printing && !printing.held && !comparison && t('import.firstPrinting', { name }),
    comparison && !printing?.held && t('import.printingCompared', { name, ...comparison }),
    printing && t('import.rulesText', { free }),
    flagged > 0 && t('import.rulingsFlagged', { count: flagged, adopted: !dryRun && !proposal }),
  ]
  return sentences.filter((sentence) => typeof sentence === 'string')
}

function describeRulings(counts: ImportReport['changes'], entries: ReportedEntry[]): string {
  const byKind = indexBy<ReportedEntry, string>(entries, (entry) => [amendmentKind(entry), entry.outcome])
  const breakdown = (kinds: string[]): string => {
    const found = kinds.filter((kind) => byKind.has(kind))
    const parts = found.map((kind) => t('import.entriesOfKind', { kind, count: byKind.get(kind)?.length ?? 0 }))
    return parts.length > 0 ? ` (${parts.join(', ')})` : ''
  }
  const amendedKinds = breakdown(Object.keys(AMENDMENT_KINDS))
  return t('import.rulingCounts', { ...counts, amendedKinds, unchangedKinds: breakdown(['proposed', 'stale']) })
}

/** Whether a file's problem is the question which language it is in. */
export function isLanguageQuestion({ code }: Pick<Message, 'code'>): boolean {
  return code === 'import.seemsOtherLanguage' || code === 'import.entrySeemsOtherLanguage'
}

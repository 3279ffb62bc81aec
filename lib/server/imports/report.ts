import type { ResolvedCitation } from '@/lib/domain/citations/resolve'
import { wordsOfOriginal } from '@/lib/domain/ledger/translations'
import { plainWordsOf } from '@/lib/domain/rulings/translatable'
import { resolveCitation } from '../../domain/citations/resolve'
import type { PlacedEntry, Warning } from '../../domain/imports/entry'
import type { Result } from '../../domain/imports/match'
import {
  type ImportReport,
  type Outcome,
  type ReportedEntry,
  type ReportedFile,
  reportWarning,
} from '../../domain/imports/report'
import { isAwaited } from '../../domain/imports/subjects'
import type { TermResult } from '../../domain/imports/terms'
import { TERM_OUTCOMES } from '../../domain/imports/terms'
import { indexBy } from '../../domain/index-by'
import type { NewNumbering } from '../../domain/ledger/numbering'
import { countChanges, previousNumber } from '../../domain/ledger/numbering'
import { msg, say, sentences, t } from '../../domain/messages/message'
import { doubtsAboutRules } from '../../domain/precedent/citation-remarks'
import { findCrossReference } from '../../domain/precedent/cross-references'
import { numberingsOf, traceRules } from '../../domain/precedent/rule-traces'
import { findItem, findItems } from '../../domain/register/lookup'
import { sectionPath } from '../../domain/register/sections'
import { flaggedBy } from '../../domain/review/foresee'
import { toPlainText } from '../../domain/richtext/plain-text'
import { headline } from '../../domain/rulings/content'
import { inferVerdict } from '../../domain/rulings/verdict'
import { listed } from '../../domain/text'
import type { Founding } from '../rulesets/found'
import type { LeftOut, ReadFile } from './read-files'
import type { Understood } from './understand'

export interface Stored {
  founding: Founding | null
  dryRun: boolean
  /** The files that were not opened. */
  leftOut: LeftOut[]
  proposal?: number
  /** For an adoption: the id that each change gave, by its key. */
  ids?: Record<string, string>
}

export function reportImport(understood: Understood, stored: Stored): ImportReport {
  const { view, files, results, errata, missing, changes, register } = understood
  const retired = new Set(changes.flatMap((change) => (change.kind === 'obsolete' ? change.ruling : [])))
  const leftOut = [...understood.leftOut, ...stored.leftOut].map(({ name, reason }) => ({ name, reason: say(reason) }))
  const { sections = [], authorities = [], publications = [], terms = [], symbols = [] } = register

  return {
    files: files.map((file) => reportFile(file, understood, stored)),
    ...(leftOut.length > 0 && { leftOut }),
    changes: countOutcomes([...results.values()]),
    ...(errata.size > 0 && {
      errata: { ...countOutcomes([...errata.values()]), flags: flaggedBy(view, 'erratum', { changes }, new Date()) },
    }),
    ...(files.some((file) => file.translations) && {
      translations: countOutcomes(files.flatMap((file) => file.translations ?? [])),
    }),
    ...reportGame(understood),
    missing: missing.map(({ id, content }) => ({
      ruling: id,
      question: headline(content),
      section: sectionPath(view.register, content.sections[0] ?? '').map(({ name }) => name),
      retired: retired.has(id),
    })),
    register: {
      sections: sections.length,
      authorities: authorities.length,
      publications: publications.length,
      terms: terms.length,
      ...(symbols.length > 0 && { symbols: symbols.length }),
    },
    ruleset: { slug: view.slug, created: stored.founding !== null, preset: stored.founding?.presetName ?? null },
    dryRun: stored.dryRun,
    adopted: stored.ids !== undefined,
    proposal: stored.proposal ?? null,
  }
}

/** What it says of terms, symbols and numbered rules. Each part is there only if the files have any. */
function reportGame({ before, register, terms, symbols, printing }: Understood): Partial<ImportReport> {
  const outcomes = indexBy(terms.values(), ({ outcome }) => [outcome])
  // A reprint is listed again, and is still one term.
  const count = (outcome: TermResult['outcome']): number =>
    new Set(outcomes.get(outcome)?.map(({ term }, index) => term ?? index)).size
  const counts = Object.fromEntries(TERM_OUTCOMES.map((outcome) => [outcome, count(outcome)]))
  const flags = (kind: 'term' | 'rule', numbering?: NewNumbering): string[] =>
    flaggedBy(before, kind, { register, numbering }, new Date())
  const awaited = register.terms?.filter((term) => !term.mergedInto && isAwaited(term) && !outcomes.size).length
  const { numbering, earlier, isHeld } = printing ?? {}
  return {
    ...(terms.size > 0 && {
      terms: {
        ...(counts as Record<TermResult['outcome'], number>),
        flags: count('reworded') > 0 ? flags('term') : [],
      },
    }),
    ...(awaited && { awaitedTerms: awaited }),
    ...(symbols.length > 0 && { symbols: symbols.map(({ name, uses, isAdded }) => ({ name, uses, added: isAdded })) }),
    ...(numbering && {
      printing: {
        publication: numbering.publication,
        name: numbering.name,
        held: isHeld ?? false,
        free: Boolean(
          (
            register.publications?.find(({ id }) => id === numbering.publication) ??
            findItem(before.register.publications, numbering.publication)
          )?.isFree,
        ),
        comparison: earlier ? { with: earlier.name, ...countChanges(earlier, numbering) } : null,
        flags: earlier && !isHeld ? flags('rule', numbering) : [],
      },
    }),
  }
}

function countOutcomes(results: { outcome: Outcome }[]): ImportReport['changes'] {
  const count = (...outcomes: Outcome[]): number => results.filter(({ outcome }) => outcomes.includes(outcome)).length
  return { created: count('created'), amended: count('amended'), unchanged: count('unchanged', 'stale', 'proposed') }
}

function reportFile(
  { opened, errata, terms, rules, translations, entries, skipped, warnings, columns, remembered }: ReadFile,
  understood: Understood,
  stored: Stored,
): ReportedFile {
  const resultOf = (entry: PlacedEntry): Result => understood.results.get(entry) as Result
  const kind = opened.holds === 'document' || opened.holds === 'tables' ? 'faq' : opened.holds
  return {
    name: opened.name,
    kind: errata && entries.length === 0 ? 'errata' : kind,
    ...(remembered.length > 0 && { remembered }),
    format: opened.format,
    encoding: opened.encoding,
    entries: entries.map((entry, index) => ({
      ...reportEntry(entry, resultOf(entry), understood, stored),
      mention: mentionIn(entries, index),
    })),
    skipped: skipped.map((passage) => {
      const { reason = passage.reason, isKept = false } = understood.introduced.get(passage) ?? {}
      return {
        line: passage.line,
        reason: say(reason),
        text: passage.text,
        ...(isKept && { introduction: true }),
        ...(reason.code === 'import.columnNotUsed' && { column: true }),
      }
    }),
    warnings: [
      ...warnings,
      ...entries.flatMap((entry) => [
        ...rivalry(entry, resultOf(entry)),
        ...doubtfulRules(entry, resultOf(entry), understood),
      ]),
    ]
      .sort((a, b) => a.line - b.line)
      .map(reportWarning),
    ...(errata && {
      errata: errata.map((erratum) => {
        const { line, heading, publication, pages, rules = [], title, text, oldText, date } = erratum
        const { outcome = 'created', id = null, key = '' } = understood.errata.get(erratum) ?? {}
        const stated = { line, heading, publication, pages, rules, title, text, oldText: oldText || null, date }
        return { ...stated, outcome, id: stored.ids?.[key] ?? id }
      }),
    }),
    ...(terms && {
      terms: terms.map((term) => ({
        line: term.line,
        externalId: term.externalId ?? null,
        name: term.name ?? understood.view.register.terms.get(understood.terms.get(term)?.term ?? '')?.name ?? '',
        text: term.text ? toPlainText(term.text) : null,
        outcome: understood.terms.get(term)?.outcome ?? 'unchanged',
        id: understood.terms.get(term)?.term ?? null,
      })),
    }),
    ...(rules && {
      rules: rules.map(({ line, number, text }) => {
        const { numbering, earlier } = understood.printing ?? {}
        return { line, number, text, previous: numbering && earlier ? previousNumber(numbering, number) : null }
      }),
    }),
    ...(translations && {
      translations: translations.map(({ line, original, language, matchedBy, outcome, words }) => ({
        line,
        id: original.id,
        language,
        matchedBy,
        outcome,
        original: plainWordsOf(wordsOfOriginal(original)),
        text: plainWordsOf(words),
      })),
    }),
    ...(columns && { columns }),
    ...(opened.holds === 'references' && { references: opened.references.length }),
    ...(opened.holds === 'groups' && { references: opened.groups.size }),
  }
}

function reportEntry(
  entry: PlacedEntry,
  { outcome, changes, ruling, key }: Result,
  { view, filing }: Understood,
  stored: Stored,
): Omit<ReportedEntry, 'mention'> {
  const { line, lastLine, section, authority, question } = entry
  const answer = toPlainText(entry.answer)
  return {
    line,
    lastLine,
    section,
    authority,
    question,
    verdict: entry.verdict === undefined ? inferVerdict(question, answer) : entry.verdict,
    answer,
    note: entry.note ? toPlainText(entry.note) : null,
    decided: entry.decided ?? entry.fileDate,
    citations: citationsOfEntry(entry, { view, filing }).map((cited) => {
      const { text, publication, pages, rules } = cited
      const unknownRules = rules ? traceRules(numberingsOf(view, publication), cited).unknown : []
      return {
        text,
        publication: publication?.id ?? null,
        pages,
        ...(rules && { rules }),
        ...(unknownRules.length > 0 && { unknownRules }),
      }
    }),
    ...(entry.filedUnder?.length && {
      terms: findItems(view.register.terms, entry.filedUnder).map(({ name }) => name),
    }),
    outcome,
    changes,
    ruling: stored.ids?.[key] ?? ruling,
  }
}

function citationsOfEntry(
  entry: PlacedEntry,
  { view, filing }: Pick<Understood, 'view' | 'filing'>,
): ResolvedCitation[] {
  const sections = entry.paths.flatMap((path) => filing.find(path) ?? [])
  return entry.citations.map((text) => resolveCitation(view.register, text, sections, entry.authority))
}

function mentionIn(entries: PlacedEntry[], index: number): ReportedEntry['mention'] {
  const reference = findCrossReference((entries[index] as PlacedEntry).answer)
  const meant = reference && entries[index + (reference.direction === 'above' ? -1 : 1)]
  return meant ? { words: reference.words, line: meant.line } : null
}

function doubtfulRules(entry: PlacedEntry, { outcome }: Result, { view, filing }: Understood): Warning[] {
  if (view.numberings.length === 0 || (outcome !== 'created' && outcome !== 'amended')) return []
  const date = entry.decided ?? entry.fileDate
  return citationsOfEntry(entry, { view, filing }).flatMap((cited) => {
    const traced = traceRules(numberingsOf(view, cited.publication), { ...cited, date, isUndated: !date })
    const advice = traced.rivals.length > 0 ? [msg('import.sayWhichPrinting')] : []
    const [first, ...rest] = [...doubtsAboutRules(traced), ...advice]
    return first ? { line: entry.line, message: sentences(first, ...rest) } : []
  })
}

function rivalry({ file, line }: PlacedEntry, { rivals, outcome, isShared, ruling }: Result): Warning[] {
  if (isShared) return [{ line, message: msg('import.rewordsWhichStands', { ruling }) }]
  if (rivals.length === 0 || outcome === 'repeat') return []
  const places = rivals.map((rival) =>
    typeof rival === 'string'
      ? rival
      : t('import.rivalPlace', { line: rival.line, isSameFile: rival.file === file, file: rival.file }),
  )
  return [{ line, message: msg('import.sameQuestionDifferent', { places: listed(places) }) }]
}

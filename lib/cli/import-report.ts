import { describeDrift } from '../domain/imports/catalogue-summary'
import type { ImportReport, ReportedFile } from '../domain/imports/report'
import { AMENDMENT_KINDS, amendmentKind, describeFile, describeOutcome, spellingsIn } from '../domain/imports/summary'
import { indexBy } from '../domain/index-by'
import { oneLine, shorten } from '../domain/text'
import { withHints } from './hints'

const MAX_LINES = 15
/** With more files than this, only those that amend a ruling are described. */
const MAX_FILES_SHOWN = 50

export function describeCreation({ ruleset: { slug, preset }, files, dryRun }: ImportReport): string {
  const otherOrigin = files.some(({ kind }) => kind === 'dataset') ? 'from the dataset' : 'blank'
  const origin = preset ? 'from its preset' : otherOrigin
  return `${dryRun ? 'Would create' : 'Created'} the ruleset ${slug}, ${origin}.`
}

export function describeImport(report: ImportReport): string {
  const missing = report.missing.map(
    ({ ruling, question, retired }) => `${ruling}${retired ? ' (to be made obsolete)' : ''}: ${preview(question)}`,
  )
  const drift = [...(report.catalogues?.renamed ?? []), ...(report.catalogues?.vanished ?? [])]
  const spellings = spellingsIn(report).map(({ text, uses }) => `${uses} × ${preview(text)}`)
  const { files, leftOut = [] } = report
  const all = files.flatMap(({ name, warnings }) => warnings.map((warning) => ({ ...warning, name })))
  // Each kind is cut short on its own, so that hundreds of one kind hide no other.
  const warnings = [...indexBy(all, ({ code }) => [code]).values()].flatMap((ofKind) =>
    truncated(
      ofKind.map(
        ({ name, line, message, cause }) =>
          `${files.length > 1 ? `${name}: ` : ''}check line ${line}: ${withHints(message, cause)}`,
      ),
      MAX_LINES,
      'like that',
    ),
  )
  const changed = files.filter(({ entries }) => entries.some(({ outcome }) => outcome === 'amended'))
  const shown = files.length > MAX_FILES_SHOWN ? changed.slice(0, MAX_FILES_SHOWN) : files
  const entries = files.reduce((sum, file) => sum + (file.terms ?? file.entries).length, 0)
  const reworded = files.flatMap(({ terms = [] }) =>
    terms.flatMap(({ name, outcome }) => (outcome === 'reworded' ? name : [])),
  )
  const symbols = report.symbols?.flatMap(({ name, uses, added }) => (added ? [] : `${uses} × [${name}]`)) ?? []
  return [
    ...(warnings.length > 0 ? ['To check first:', ...warnings] : []),
    ...(shown.length < files.length ? [`${files.length} files with ${entries} entries; --json lists them all.`] : []),
    ...shown.flatMap(fileLines),
    ...(leftOut.length > 0
      ? ['Files left out:', ...truncated(leftOut.map(({ name, reason }) => `${name}: ${reason}`))]
      : []),
    ...(spellings.length > 0 ? ['Unresolved citations, kept as written:', ...truncated(spellings)] : []),
    ...(missing.length > 0 ? ['Not in these files:', ...truncated(missing)] : []),
    ...(drift.length > 0 ? ['Bound entries that changed:', ...truncated(drift.map(describeDrift))] : []),
    ...(reworded.length > 0 ? ['Reworded terms:', ...truncated(reworded)] : []),
    ...(symbols.length > 0 ? ['Symbols that the register lacks; --symbols adds them:', ...truncated(symbols)] : []),
    describeOutcome(report),
  ].join('\n')
}

function fileLines(file: ReportedFile): string[] {
  const amended = Object.entries(AMENDMENT_KINDS).flatMap(([kind, words]) =>
    truncated(
      file.entries
        .filter((entry) => amendmentKind(entry) === kind)
        .map(({ line, ruling }) => `line ${line} amends ${ruling} ${words}`),
      kind === 'formatting' ? 0 : MAX_LINES,
      `amended ${words}`,
    ),
  )
  return [
    `${file.name}: ${describeFile(file)}`,
    ...(file.columns
      ? [`  columns: ${file.columns.map(({ name, field }) => `${name}=${field ?? 'none'}`).join(', ')}`]
      : []),
    ...[...indexBy(file.errata ?? [], ({ heading, publication }) => [`“${heading}”: ${publication}`])].map(
      ([book, errata]) => `  ${errata.length} under ${book}`,
    ),
    ...truncated((file.remembered ?? []).map((words) => `as last time, unless --forget: ${words}`)),
    ...amended,
    // None is cut short, since each has to be checked.
    ...(file.translations ?? []).flatMap(({ line, id, matchedBy, outcome, original, text }) =>
      matchedBy === 'order' && (outcome === 'created' || outcome === 'amended')
        ? [`  line ${line} translates ${id}, by its order:`, `    ${preview(original)}`, `    ${preview(text)}`]
        : [],
    ),
    ...truncated(
      file.skipped
        .filter(({ introduction }) => !introduction)
        .map(({ line, text, reason }) => `skipped line ${line}: ${preview(text)} (${reason})`),
    ),
  ]
}

function truncated(lines: string[], shown = MAX_LINES, what = ''): string[] {
  const more =
    lines.length > shown ? [`and ${lines.length - shown} more${what && ` ${what}`}; --json lists them all`] : []
  return [...lines.slice(0, shown), ...more].map((line) => `  ${line}`)
}

function preview(text: string): string {
  return shorten(oneLine(text.slice(0, 500)), 70)
}

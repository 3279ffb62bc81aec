import { resolveCitation } from '../../domain/citations/resolve'
import type { Matched } from '../../domain/imports/match'
import type { ImportReport, Outcome } from '../../domain/imports/report'
import { sectionFiler } from '../../domain/imports/sections'
import type { View } from '../../domain/ledger/view'
import { toPlainText } from '../../domain/richtext/plain-text'
import { inferVerdict } from '../../domain/rulings/verdict'
import type { Founding } from '../rulesets/found'
import type { ReadFile } from './read-files'

interface Stored {
  founding: Founding | null
  dryRun: boolean
  proposal?: number
  /** Of an adoption: the id that each change gave, by its key. */
  ids?: Record<string, string>
}

export function reportImport(view: View, files: ReadFile[], { results }: Matched, stored: Stored): ImportReport {
  const filer = sectionFiler(view.register)
  const count = (...outcomes: Outcome[]): number =>
    [...results.values()].filter(({ outcome }) => outcomes.includes(outcome)).length

  return {
    files: files.map(({ name, entries, skipped }) => ({
      name,
      kind: 'faq',
      entries: entries.map((entry) => {
        const { line, lastLine, section, authority, question } = entry
        const { outcome = 'unchanged', ruling = null, key = '' } = results.get(entry) ?? {}
        const answer = toPlainText(entry.answer)
        const citations = entry.citations.map((text) => {
          const { publication, pages } = resolveCitation(view.register, text, [filer.file(section) ?? ''])
          return { text, publication: publication?.id ?? null, pages }
        })
        const verdict = inferVerdict(question, answer)
        return {
          line,
          lastLine,
          section,
          authority,
          question,
          verdict,
          answer,
          citations,
          outcome,
          ruling: stored.ids?.[key] ?? ruling,
        }
      }),
      skipped,
    })),
    changes: {
      created: count('created'),
      amended: count('amended'),
      unchanged: count('unchanged', 'stale', 'proposed'),
    },
    ruleset: { slug: view.slug, created: stored.founding !== null, preset: stored.founding?.presetName ?? null },
    dryRun: stored.dryRun,
    adopted: stored.ids !== undefined,
    proposal: stored.proposal ?? null,
  }
}

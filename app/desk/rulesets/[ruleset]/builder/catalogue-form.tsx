'use client'

import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { Choice, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { describeDrift } from '@/lib/domain/imports/catalogue-summary'
import type { ImportReport } from '@/lib/domain/imports/report'
import { describeFile, describeOutcome } from '@/lib/domain/imports/summary'
import { withCount } from '@/lib/domain/text'
import { ImportForm } from '../import-form'
import { importCataloguesAction } from './actions'

export function CatalogueForm({ ruleset }: { ruleset: string }): ReactNode {
  return (
    <ImportForm
      subject="the catalogues"
      action={(form) => importCataloguesAction(ruleset, form)}
      show={(report) => <Report ruleset={ruleset} report={report} />}
    >
      <TextField
        name="files"
        label="Catalogue files"
        type="file"
        multiple
        hint=".gst, .cat, .gstz, .catz, JSON, or a zip of them all, up to 30 MB. Each replaces its earlier version."
      />
      <Choice name="terms" defaultChecked label="Add a term for each thing in them that a ruling names" />
    </ImportForm>
  )
}

function Report({ ruleset, report }: { ruleset: string; report: ImportReport }): ReactNode {
  const { addedTerms = [], renamed = [], vanished = [], nearMatches = 0 } = report.catalogues ?? {}
  const doubts = report.files.flatMap(({ warnings, skipped }) => [
    ...warnings.map(({ message }) => message),
    ...skipped.map(({ text, reason }) => `Skipped ${text}. ${reason}.`),
  ])
  const lists = {
    Files: report.files.map((file) => `${file.name}: ${describeFile(file)}`),
    'New terms': addedTerms,
    'Bound entries that changed': [...renamed, ...vanished].map(describeDrift),
  }
  return (
    <>
      <Notice tone={report.dryRun ? 'info' : 'good'}>
        <p>{describeOutcome(report)}</p>
        {!report.dryRun && nearMatches > 0 && <a href={deskPaths.bindings(ruleset)}>Confirm the near matches</a>}
      </Notice>
      {doubts.length > 0 && (
        <Notice tone="warn" title="Check this">
          <p className={layout.lines}>{doubts.join('\n')}</p>
        </Notice>
      )}
      {Object.entries(lists).map(
        ([title, lines]) =>
          lines.length > 0 && (
            <details key={title}>
              <summary>{withCount(title, lines.length)}</summary>
              <p className={`${layout.lines} ${layout.muted}`}>{lines.join('\n')}</p>
            </details>
          ),
      )}
    </>
  )
}

'use client'

import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { Choice, TextField } from '@/components/ui/fields'
import { Disclosure, Lines } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { describeDrift } from '@/lib/domain/imports/catalogue-summary'
import type { ImportReport } from '@/lib/domain/imports/report'
import { describeFile, describeOutcome } from '@/lib/domain/imports/summary'
import { t } from '@/lib/domain/messages/message'
import { withCount } from '@/lib/domain/text'
import { ImportForm } from '../import-form'
import { importCataloguesAction } from './actions'

export function CatalogueForm({ ruleset }: { ruleset: string }): ReactNode {
  return (
    <ImportForm
      subject={t('builder.theCatalogues')}
      action={(form) => importCataloguesAction(ruleset, form)}
      show={(report) => <Report ruleset={ruleset} report={report} />}
    >
      <TextField
        name="files"
        label={t('builder.catalogueFiles')}
        type="file"
        multiple
        hint={t('builder.catalogueFilesHint')}
      />
      <Choice name="terms" defaultChecked label={t('builder.addTermEach')} />
    </ImportForm>
  )
}

function Report({ ruleset, report }: { ruleset: string; report: ImportReport }): ReactNode {
  const { addedTerms = [], renamed = [], vanished = [], nearMatches = 0 } = report.catalogues ?? {}
  const doubts = report.files.flatMap(({ warnings, skipped }) => [
    ...warnings.map(({ message }) => message),
    ...skipped.map(({ text, reason }) => t('builder.skipped', { text, reason })),
  ])
  const lists = {
    [t('builder.files')]: report.files.map((file) => `${file.name}: ${describeFile(file)}`),
    [t('builder.newTerms')]: addedTerms,
    [t('builder.changedEntries')]: [...renamed, ...vanished].map(describeDrift),
  }
  return (
    <>
      <Notice tone={report.dryRun ? 'info' : 'good'}>
        <p>{describeOutcome(report)}</p>
        {!report.dryRun && nearMatches > 0 && (
          <a href={deskPaths.bindings(ruleset)}>{t('builder.confirmNearMatches')}</a>
        )}
      </Notice>
      {doubts.length > 0 && (
        <Notice tone="warn" title={t('builder.checkThis')}>
          <Lines>{doubts.join('\n')}</Lines>
        </Notice>
      )}
      {Object.entries(lists).map(
        ([title, lines]) =>
          lines.length > 0 && (
            <Disclosure key={title} summary={withCount(title, lines.length)}>
              <p className={`${layout.lines} ${layout.muted}`}>{lines.join('\n')}</p>
            </Disclosure>
          ),
      )}
    </>
  )
}

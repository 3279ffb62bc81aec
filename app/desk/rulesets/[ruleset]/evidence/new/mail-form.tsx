'use client'

import type { ReactNode } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { dateOrderOptions } from '@/components/ui/date-orders'
import { Select, TextArea, TextField } from '@/components/ui/fields'
import { Disclosure, Muted, RowList } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { readSubject } from '@/lib/domain/evidence/threads'
import type { ImportReport } from '@/lib/domain/imports/report'
import { describeFile, describeOutcome } from '@/lib/domain/imports/summary'
import { indexBy } from '@/lib/domain/index-by'
import { t } from '@/lib/domain/messages/message'
import { oneLine, shorten, withCount } from '@/lib/domain/text'
import { ToCheck } from '../../import/to-check'
import { ImportForm } from '../../import-form'
import { importMailAction } from '../actions'

const SHOWN = 30

export function MailForm({ ruleset }: { ruleset: string }): ReactNode {
  return (
    <ImportForm
      subject={t('evidence.theMail')}
      action={(form) => importMailAction(ruleset, form)}
      show={(report) => <MailReport ruleset={ruleset} report={report} />}
    >
      <TextField
        name="files"
        label={t('evidence.mailFiles')}
        type="file"
        multiple
        hint={t('evidence.mboxPipermailText')}
      />
      <TextArea name="text" label={t('evidence.pasteMessageHeaders')} />
      <Select name="dates" label={t('evidence.dateOrderInChat')} options={dateOrderOptions()} />
    </ImportForm>
  )
}

function MailReport({ ruleset, report }: { ruleset: string; report: ImportReport }): ReactNode {
  const threads = [
    ...indexBy(
      report.files.flatMap((file) => file.messages ?? []),
      (message) => [message.thread],
    ).values(),
  ]
  const skipped = report.files.flatMap(({ name, skipped }) =>
    skipped.map(({ line, reason, text }) =>
      t('evidence.line', { name, line, reason, text: shorten(oneLine(text), 200) }),
    ),
  )
  return (
    <>
      <Notice tone={report.dryRun ? 'info' : 'good'} title={describeOutcome(report)}>
        {report.files.slice(0, SHOWN).map((file) => (
          <p key={file.name}>
            {file.name}: {describeFile(file)}
          </p>
        ))}
      </Notice>
      <ToCheck files={report.files} />
      <RowList>
        {threads.slice(0, SHOWN).map(([first, ...rest]) => {
          const heading = readSubject(first?.subject ?? '').bare || t('evidence.noSubject')
          return (
            <li key={first?.thread}>
              {report.dryRun ? (
                <strong>{heading}</strong>
              ) : (
                <a href={deskPaths.thread(ruleset, first?.evidence ?? '')}>{heading}</a>
              )}
              <Muted>
                {t('count.messages', { count: rest.length + 1 })} · {shorten(oneLine(first?.text ?? ''), 140)}
              </Muted>
            </li>
          )
        })}
      </RowList>
      {threads.length > SHOWN && (
        <p>
          {t('evidence.andMoreThreads', { count: threads.length - SHOWN })}{' '}
          {!report.dryRun && (
            <a href={withQuery(deskPaths.evidence(ruleset), { kind: 'mail' })}>{t('evidence.seeThemAll')}</a>
          )}
        </p>
      )}
      {skipped.length > 0 && (
        <Disclosure summary={withCount(t('evidence.whatWasSkipped'), skipped.length)}>
          <p className={`${layout.lines} ${layout.muted}`}>{skipped.join('\n\n')}</p>
        </Disclosure>
      )}
    </>
  )
}

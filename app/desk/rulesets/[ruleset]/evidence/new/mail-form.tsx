'use client'

import type { ReactNode } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { TextArea, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { readSubject } from '@/lib/domain/evidence/threads'
import type { ImportReport } from '@/lib/domain/imports/report'
import { describeFile, describeOutcome } from '@/lib/domain/imports/summary'
import { indexBy } from '@/lib/domain/index-by'
import { counted, oneLine, shorten, withCount } from '@/lib/domain/text'
import { ImportForm } from '../../import-form'
import { importMailAction } from '../actions'

const SHOWN = 30

export function MailForm({ ruleset }: { ruleset: string }): ReactNode {
  return (
    <ImportForm
      subject="the mail"
      action={(form) => importMailAction(ruleset, form)}
      show={(report) => <MailReport ruleset={ruleset} report={report} />}
    >
      <TextField
        name="files"
        label="Mail files"
        type="file"
        multiple
        hint="mbox, pipermail text (gzipped too), .eml, or a zip of those or of a Maildir, up to 30 MB. Messages that are held already are left as they are."
      />
      <TextArea name="text" label="Or paste a message with its headers" />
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
    skipped.map(({ line, reason, text }) => `${name}, line ${line}: ${reason}. ${shorten(oneLine(text), 200)}`),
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
      <ul className={layout.rows}>
        {threads.slice(0, SHOWN).map(([first, ...rest]) => {
          const heading = readSubject(first?.subject ?? '').bare || 'No subject'
          return (
            <li key={first?.thread}>
              {report.dryRun ? (
                <strong>{heading}</strong>
              ) : (
                <a href={deskPaths.thread(ruleset, first?.evidence ?? '')}>{heading}</a>
              )}
              <p className={layout.muted}>
                {counted(rest.length + 1, 'message')} · {shorten(oneLine(first?.text ?? ''), 140)}
              </p>
            </li>
          )
        })}
      </ul>
      {threads.length > SHOWN && (
        <p>
          And {counted(threads.length - SHOWN, 'more thread')}.{' '}
          {!report.dryRun && <a href={withQuery(deskPaths.evidence(ruleset), { kind: 'mail' })}>See them all</a>}
        </p>
      )}
      {skipped.length > 0 && (
        <details>
          <summary>{withCount('What was skipped', skipped.length)}</summary>
          <p className={`${layout.lines} ${layout.muted}`}>{skipped.join('\n\n')}</p>
        </details>
      )}
    </>
  )
}

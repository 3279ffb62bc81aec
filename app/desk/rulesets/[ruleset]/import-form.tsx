'use client'

import { type ReactNode, useState } from 'react'
import { failureOf } from '@/components/ui/call-action'
import { Form, Submit } from '@/components/ui/form'
import { Cluster, Stack } from '@/components/ui/layout'
import { MAX_IMPORT_BYTES, TOO_LARGE } from '@/lib/domain/imports/limits'
import type { ImportReport } from '@/lib/domain/imports/report'
import { say, t } from '@/lib/domain/messages/message'
import type { Failure, FormAction, Result } from '@/lib/web/forms/action'

interface Props {
  /** Such as "the mail". */
  subject: string
  action(form: FormData): Promise<Result<ImportReport>>
  show(report: ImportReport): ReactNode
  /** The fields. */
  children: ReactNode
}

/** Imports or previews its files in one step, and shows the report below itself. */
export function ImportForm({ subject, action, show, children }: Props): ReactNode {
  const [report, setReport] = useState<ImportReport | null>(null)
  const [isWorking, setWorking] = useState(false)
  const send: FormAction = async (form) => {
    setReport(null)
    const refusal = refusalOfSize(form)
    if (refusal) return refusal
    setWorking(true)
    const result = await action(form).finally(() => setWorking(false))
    if (result.ok) setReport(result.value)
    return result.ok ? { ok: true, value: {} } : result
  }
  return (
    <>
      <Form action={send}>
        {children}
        <Cluster>
          <Submit>{t('desk.importSubject', { subject })}</Submit>
          <Submit look="button" name="step" value="preview">
            {t('desk.preview')}
          </Submit>
        </Cluster>
      </Form>
      <Stack role="status">
        {isWorking && <progress aria-label={t('desk.reading', { subject })} />}
        {report && show(report)}
      </Stack>
    </>
  )
}

/** Refuses a form's files before they are sent, if they are more than the server takes. */
export function refusalOfSize(form: FormData): Failure | null {
  const size = form.getAll('files').reduce((sum, file) => sum + (file instanceof File ? file.size : 0), 0)
  return size > MAX_IMPORT_BYTES ? failureOf('too-large', say(TOO_LARGE)) : null
}

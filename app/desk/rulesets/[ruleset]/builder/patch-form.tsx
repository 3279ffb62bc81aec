'use client'
import { type ReactNode, useEffect, useState } from 'react'
import { LinkButton } from '@/components/ui/button'
import { TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Cluster, Disclosure, Lines, Stack } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { describePatch, describePatchedFiles, type PatchReport } from '@/lib/domain/builder/patch-report'
import { t } from '@/lib/domain/messages/message'
import { withCount } from '@/lib/domain/text'
import type { FormAction } from '@/lib/web/forms/action'
import { refusalOfSize } from '../import-form'
import { patchCataloguesAction } from './actions'

interface Download {
  report: PatchReport
  name: string
  url: string
}

/** Takes the builder's files, and offers them back as a zip. `children` are the fields that choose the rulings. */
export function PatchForm({ ruleset, children }: { ruleset: string; children: ReactNode }): ReactNode {
  const [download, setDownload] = useState<Download | null>(null)
  useEffect(() => () => URL.revokeObjectURL(download?.url ?? ''), [download])

  const send: FormAction = async (form) => {
    setDownload(null)
    const refusal = refusalOfSize(form)
    if (refusal) return refusal
    const result = await patchCataloguesAction(ruleset, form)
    if (!result.ok) return result
    const { report, zip } = result.value
    if (zip) setDownload({ report, name: zip.name, url: URL.createObjectURL(new Blob([new Uint8Array(zip.bytes)])) })
    return { ok: true, value: {} }
  }

  return (
    <>
      <Form action={send}>
        <TextField name="files" {...labelAndHint('patch.yourFiles')} type="file" multiple />
        {children}
        <Submit>{t('patch.addTheRulings')}</Submit>
      </Form>
      <Stack role="status">{download && <Outcome {...download} />}</Stack>
    </>
  )
}

function Outcome({ report, name, url }: Download): ReactNode {
  const lines = describePatchedFiles(report)
  const hasSkipped = report.files.some(({ outcome }) => outcome === 'skipped')
  return (
    <>
      <Notice tone={hasSkipped ? 'warn' : 'good'}>
        <p>{describePatch(report)}</p>
        <Cluster>
          <LinkButton href={url} download={name}>
            {t('patch.downloadZip')}
          </LinkButton>
        </Cluster>
      </Notice>
      {lines.length > 0 && (
        <Disclosure summary={withCount(t('builder.files'), lines.length)} open={hasSkipped}>
          <Lines>{lines.join('\n')}</Lines>
        </Disclosure>
      )}
    </>
  )
}

'use client'

import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { TextArea, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Cluster, Disclosure, Muted, Narrow } from '@/components/ui/layout'
import { t } from '@/lib/domain/messages/message'
import type { ImportPreview } from '@/lib/server/imports/preview-import'

export interface Powers {
  mayPropose: boolean
  mayAdopt: boolean
  /** Whether the member loses their vote on the proposal by making it. */
  costsVote: boolean
}

interface Props extends Powers {
  preview: ImportPreview
  /** The day that the import is to wait for. */
  notBefore: string | undefined
  onWait(day: string | undefined): void
  isBusy: boolean
  onConfirm(adopt: boolean, reason: string): void
  /** Shows the progress. */
  children: ReactNode
}

export function Confirm({
  preview: { report, files, catalogues },
  mayPropose,
  mayAdopt,
  costsVote,
  notBefore,
  onWait,
  isBusy,
  onConfirm,
  children,
}: Props): ReactNode {
  const [reason, setReason] = useState('')
  const changesRulings =
    [report.changes, report.errata, report.translations].some(
      (counts) => counts && counts.created + counts.amended > 0,
    ) || report.missing.some(({ retired }) => retired)
  const editsRegister = Object.values(report.register).some(Boolean) || report.printing?.held === false
  if (files.some(({ problem }) => problem) || (!changesRulings && !editsRegister && !catalogues?.isChanged))
    return children
  if (!mayAdopt && !mayPropose) return <p>{t('import.onlyArchivistRuleset')}</p>

  const waiting = mayPropose && !report.printing && !catalogues && (
    <Disclosure summary={t('import.notOutYet')}>
      <TextField
        type="date"
        name="notBefore"
        label={t('editor.notBefore')}
        hint={t('import.notBeforeAbout')}
        value={notBefore ?? ''}
        onValue={(day) => onWait(day || undefined)}
      />
    </Disclosure>
  )
  if (!changesRulings && !notBefore) {
    return (
      <Narrow>
        {waiting}
        <Cluster>
          <Button look="primary" disabled={isBusy} onClick={() => onConfirm(!mayPropose, '')}>
            {editsRegister ? t('import.saveRegister') : t('import.importTheCatalogues')}
          </Button>
          {children}
        </Cluster>
      </Narrow>
    )
  }
  return (
    <Narrow>
      {waiting}
      <TextArea name="reason" {...labelAndHint('import.reasonOptional')} rows={2} value={reason} onValue={setReason} />
      <Cluster>
        {mayAdopt && !notBefore && (
          <Button look="primary" disabled={isBusy} onClick={() => onConfirm(true, reason)}>
            {t('import.adoptPublishNow')}
          </Button>
        )}
        {mayPropose && (
          <Button
            look={mayAdopt && !notBefore ? 'button' : 'primary'}
            disabled={isBusy}
            onClick={() => onConfirm(false, reason)}
          >
            {t('import.sendCouncil')}
          </Button>
        )}
        {children}
      </Cluster>
      {mayAdopt && !notBefore && <Muted>{t('import.adoptingNeedsNo')}</Muted>}
      {mayPropose && editsRegister && !notBefore && <Muted>{t('import.registerNeedsNo')}</Muted>}
      {mayPropose && costsVote && <Muted>{t('council.writingCostsVote')}</Muted>}
    </Narrow>
  )
}

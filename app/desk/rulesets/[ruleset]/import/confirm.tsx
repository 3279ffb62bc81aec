'use client'

import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { TextArea } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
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
  isBusy,
  onConfirm,
  children,
}: Props): ReactNode {
  const [reason, setReason] = useState('')
  const changesRulings =
    [report.changes, report.errata].some((own) => own && own.created + own.amended > 0) ||
    report.missing.some(({ retired }) => retired)
  const editsRegister = Object.values(report.register).some(Boolean)
  if (files.some(({ problem }) => problem) || (!changesRulings && !editsRegister && !catalogues?.isChanged))
    return children
  if (!mayAdopt && !mayPropose) return <p>{t('import.onlyArchivistRuleset')}</p>

  if (!changesRulings) {
    return (
      <div className={layout.row}>
        <Button look="primary" disabled={isBusy} onClick={() => onConfirm(!mayPropose, '')}>
          {editsRegister ? t('import.saveRegister') : t('import.importTheCatalogues')}
        </Button>
        {children}
      </div>
    )
  }
  return (
    <div className={layout.measure}>
      <TextArea
        name="reason"
        label={t('import.reasonOptional')}
        hint={t('import.appearsHistoryEach')}
        rows={2}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
      <div className={layout.row}>
        {mayAdopt && (
          <Button look="primary" disabled={isBusy} onClick={() => onConfirm(true, reason)}>
            {t('import.adoptPublishNow')}
          </Button>
        )}
        {mayPropose && (
          <Button look={mayAdopt ? 'button' : 'primary'} disabled={isBusy} onClick={() => onConfirm(false, reason)}>
            {t('import.sendCouncil')}
          </Button>
        )}
        {children}
      </div>
      {mayAdopt && <p className={layout.muted}>{t('import.adoptingNeedsNo')}</p>}
      {mayPropose && editsRegister && <p className={layout.muted}>{t('import.registerNeedsNo')}</p>}
      {mayPropose && costsVote && <p className={layout.muted}>{t('council.writingCostsVote')}</p>}
    </div>
  )
}

'use client'

import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { TextArea } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Cluster, Muted, Narrow } from '@/components/ui/layout'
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
    [report.changes, report.errata].some((counts) => counts && counts.created + counts.amended > 0) ||
    report.missing.some(({ retired }) => retired)
  const editsRegister = Object.values(report.register).some(Boolean)
  if (files.some(({ problem }) => problem) || (!changesRulings && !editsRegister && !catalogues?.isChanged))
    return children
  if (!mayAdopt && !mayPropose) return <p>{t('import.onlyArchivistRuleset')}</p>

  if (!changesRulings) {
    return (
      <Cluster>
        <Button look="primary" disabled={isBusy} onClick={() => onConfirm(!mayPropose, '')}>
          {editsRegister ? t('import.saveRegister') : t('import.importTheCatalogues')}
        </Button>
        {children}
      </Cluster>
    )
  }
  return (
    <Narrow>
      <TextArea name="reason" {...labelAndHint('import.reasonOptional')} rows={2} value={reason} onValue={setReason} />
      <Cluster>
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
      </Cluster>
      {mayAdopt && <Muted>{t('import.adoptingNeedsNo')}</Muted>}
      {mayPropose && editsRegister && <Muted>{t('import.registerNeedsNo')}</Muted>}
      {mayPropose && costsVote && <Muted>{t('council.writingCostsVote')}</Muted>}
    </Narrow>
  )
}

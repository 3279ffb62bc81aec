'use client'

import { type ReactNode, useState } from 'react'
import { RulingPicker } from '@/components/picker/ruling-picker'
import { Button } from '@/components/ui/button'
import { Select } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import type { RulingChange } from '@/lib/domain/council/change'
import type { ChangeRequest } from '@/lib/domain/council/request'
import { t } from '@/lib/domain/messages/message'
import { useEditorContext } from './context'

const KINDS: [RulingChange['kind'], string][] = [
  ['amend', t('editor.amendIt')],
  ['supersede', t('editor.supersedeIt')],
  ['obsolete', t('editor.makeItObsolete')],
  ['reinstate', t('editor.reinstateIt')],
  ['reaffirm', t('editor.reaffirmIt')],
]

export function AddChange({ onAdd }: { onAdd(change: ChangeRequest): void }): ReactNode {
  const { ruleset } = useEditorContext()
  const [kind, setKind] = useState<RulingChange['kind']>('amend')
  return (
    <details>
      <summary>{t('editor.addAnotherChange')}</summary>
      <div className={layout.card}>
        <p className={layout.muted}>{t('editor.councilApprovesAll')}</p>
        <div className={layout.row}>
          <Button onClick={() => onAdd({ kind: 'create' })}>{t('editor.addNewRuling')}</Button>
          <Button onClick={() => onAdd({ kind: 'erratum' })}>{t('editor.addNewErratum')}</Button>
        </div>
        <div className={layout.columns}>
          <Select
            name="added-kind"
            label={t('editor.publishedRuling')}
            options={KINDS}
            value={kind}
            onChange={(event) => setKind(event.target.value as typeof kind)}
          />
          <RulingPicker
            ruleset={ruleset}
            label={t('editor.rulingToChange')}
            retired
            onPick={({ id }) => onAdd({ kind, ruling: id })}
          />
        </div>
      </div>
    </details>
  )
}

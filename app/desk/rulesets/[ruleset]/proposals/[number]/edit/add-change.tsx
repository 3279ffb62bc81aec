'use client'

import { type ReactNode, useState } from 'react'
import { RulingPicker } from '@/components/picker/ruling-picker'
import { Button } from '@/components/ui/button'
import { Select } from '@/components/ui/fields'
import { Cluster, Columns, Disclosure, Muted } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import type { RulingChange } from '@/lib/domain/council/change'
import type { ChangeRequest } from '@/lib/domain/council/request'
import { labels, t } from '@/lib/domain/messages/message'
import { useEditorContext } from './context'

const KINDS = labels('addChange.', ['amend', 'supersede', 'obsolete', 'reinstate', 'reaffirm'])

export function AddChange({ onAdd }: { onAdd(change: ChangeRequest): void }): ReactNode {
  const { ruleset } = useEditorContext()
  const [kind, setKind] = useState<RulingChange['kind']>('amend')
  return (
    <Disclosure summary={t('editor.addAnotherChange')}>
      <div className={layout.card}>
        <Muted>{t('editor.councilApprovesAll')}</Muted>
        <Cluster>
          <Button onClick={() => onAdd({ kind: 'create' })}>{t('editor.addNewRuling')}</Button>
          <Button onClick={() => onAdd({ kind: 'erratum' })}>{t('editor.addNewErratum')}</Button>
        </Cluster>
        <Columns>
          <Select
            name="added-kind"
            label={t('editor.publishedRuling')}
            options={Object.entries(KINDS)}
            value={kind}
            onValue={(value) => setKind(value as typeof kind)}
          />
          <RulingPicker
            ruleset={ruleset}
            label={t('editor.rulingToChange')}
            retired
            onPick={({ id }) => onAdd({ kind, ruling: id })}
          />
        </Columns>
      </div>
    </Disclosure>
  )
}

'use client'

import { type ReactNode, useState } from 'react'
import { RulingPicker } from '@/components/picker/ruling-picker'
import { Button } from '@/components/ui/button'
import { Select } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import type { RulingChange } from '@/lib/domain/council/change'
import type { ChangeRequest } from '@/lib/domain/council/request'
import { useEditorContext } from './context'

const KINDS: [RulingChange['kind'], string][] = [
  ['amend', 'Amend it'],
  ['supersede', 'Supersede it'],
  ['obsolete', 'Make it obsolete'],
  ['reinstate', 'Reinstate it'],
  ['reaffirm', 'Reaffirm it'],
]

export function AddChange({ onAdd }: { onAdd(change: ChangeRequest): void }): ReactNode {
  const { ruleset } = useEditorContext()
  const [kind, setKind] = useState<RulingChange['kind']>('amend')
  return (
    <details>
      <summary>Add another change to this proposal</summary>
      <div className={layout.card}>
        <p className={layout.muted}>The council approves all of a proposal’s changes, or none.</p>
        <div className={layout.row}>
          <Button onClick={() => onAdd({ kind: 'create' })}>Add a new ruling</Button>
          <Button onClick={() => onAdd({ kind: 'erratum' })}>Add a new erratum</Button>
        </div>
        <div className={layout.columns}>
          <Select
            name="added-kind"
            label="Or, with a published ruling"
            options={KINDS}
            value={kind}
            onChange={(event) => setKind(event.target.value as typeof kind)}
          />
          <RulingPicker
            ruleset={ruleset}
            label="Ruling to change"
            retired
            onPick={({ id }) => onAdd({ kind, ruling: id })}
          />
        </div>
      </div>
    </details>
  )
}

import type { ReactNode } from 'react'
import type { FieldDiff } from '@/lib/domain/rulings/diff'
import { DiffLines } from '../richtext/diff-lines'
import { TightStack } from '../ui/layout'
import layout from '../ui/layout.module.css'

export function FieldDiffs({ fields, sideBySide }: { fields: FieldDiff[]; sideBySide?: boolean }): ReactNode {
  if (fields.length === 0) return null
  return (
    <dl className={layout.stack}>
      {fields.map(({ field, label, lines }) => (
        <TightStack key={field}>
          <dt className={layout.label}>{label}</dt>
          <dd>
            <DiffLines lines={lines} sideBySide={sideBySide} />
          </dd>
        </TightStack>
      ))}
    </dl>
  )
}

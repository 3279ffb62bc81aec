import type { ReactNode } from 'react'
import type { FieldDiff } from '@/lib/domain/rulings/diff'
import { DiffLines } from '../richtext/diff-lines'
import layout from '../ui/layout.module.css'

export function FieldDiffs({ fields, sideBySide }: { fields: FieldDiff[]; sideBySide?: boolean }): ReactNode {
  if (fields.length === 0) return null
  return (
    <dl className={layout.stack}>
      {fields.map(({ field, label, lines }) => (
        <div key={field} className={layout.tight}>
          <dt className={layout.label}>{label}</dt>
          <dd>
            <DiffLines lines={lines} sideBySide={sideBySide} />
          </dd>
        </div>
      ))}
    </dl>
  )
}

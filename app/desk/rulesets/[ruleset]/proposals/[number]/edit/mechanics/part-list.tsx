'use client'

import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, StackedButton } from '@/components/ui/button'
import { FieldGroup } from '@/components/ui/fields'
import { Stack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { rowIdOf } from '@/lib/domain/live/row-id'
import { t } from '@/lib/domain/messages/message'

interface Props<Part> {
  name: string
  kind: 'check' | 'input' | 'output' | 'example'
  parts: Part[]
  max: number
  onAdd(): void
  onRemove(index: number): void
  children(part: Part, index: number): ReactNode
}

/** A card of fields for each part, and a button for one more. */
export function PartList<Part extends object>({
  name,
  kind,
  parts,
  max,
  onAdd,
  onRemove,
  children,
}: Props<Part>): ReactNode {
  return (
    <>
      {parts.map((part, index) => (
        <div key={rowIdOf(part) ?? index} className={layout.card}>
          <FieldGroup name={`${name}.${index}`} label={t('mechanics.partTitle', { kind, number: index + 1 })}>
            <Stack>{children(part, index)}</Stack>
          </FieldGroup>
          <StackedButton look="quiet" onClick={() => onRemove(index)}>
            {t('mechanics.removePart', { kind, number: index + 1 })}
          </StackedButton>
        </div>
      ))}
      <span data-field={parts.length === 0 ? name : undefined}>
        <Button disabled={parts.length >= max} onClick={onAdd}>
          <Plus size={17} aria-hidden /> {t('mechanics.addPart', { kind })}
        </Button>
      </span>
    </>
  )
}

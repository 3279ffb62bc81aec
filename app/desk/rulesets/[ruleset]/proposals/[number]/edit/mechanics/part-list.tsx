'use client'

import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { FieldGroup } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { rowIdOf } from '@/lib/domain/live/row-id'
import { t } from '@/lib/domain/messages/message'
import { capitalise } from '@/lib/domain/text'

interface Props<Part> {
  name: string
  noun: string
  parts: Part[]
  max: number
  onAdd(): void
  onRemove(index: number): void
  children(part: Part, index: number): ReactNode
}

/** A card of fields for each part, and a button for one more. */
export function PartList<Part extends object>({
  name,
  noun,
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
          <FieldGroup name={`${name}.${index}`} label={`${capitalise(noun)} ${index + 1}`}>
            <div className={layout.stack}>{children(part, index)}</div>
          </FieldGroup>
          <span>
            <Button look="quiet" onClick={() => onRemove(index)}>
              {t('mechanics.remove', { noun, index: index + 1 })}
            </Button>
          </span>
        </div>
      ))}
      <span data-field={parts.length === 0 ? name : undefined}>
        <Button disabled={parts.length >= max} onClick={onAdd}>
          <Plus size={17} aria-hidden /> {t('mechanics.addAn', { isValue: /^[aeiou]/.test(noun), noun })}
        </Button>
      </span>
    </>
  )
}

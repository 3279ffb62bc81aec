'use client'

import type { ReactNode } from 'react'
import { DiagramPanel } from '@/components/richtext/diagram-panel'
import { Prose } from '@/components/richtext/prose'
import { Button, StackedButton } from '@/components/ui/button'
import { FieldGroup } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'
import type { Diagram } from '@/lib/domain/richtext/pictures'
import { diagramsAsText } from '@/lib/domain/rulings/erratum'

interface Props {
  name: string
  diagrams: Diagram[]
  /** Whether one is being added, or the picture that was pasted for it. */
  adding: File | boolean
  onAdding(adding: boolean): void
  onChange(diagrams: Diagram[]): void
}

/** The diagrams that stand below an erratum's new wording. */
export function DiagramsField({ name, diagrams, adding, onAdding, onChange }: Props): ReactNode {
  return (
    <FieldGroup name={name} label={t('field.diagrams')}>
      {diagrams.map((diagram) => (
        <div key={diagram.picture + diagram.description}>
          <Prose text={diagramsAsText([diagram])} />
          <p className={layout.spread}>
            {diagram.description}
            <Button look="quiet" onClick={() => onChange(diagrams.filter((other) => other !== diagram))}>
              {t('editor.removeDiagram')}
            </Button>
          </p>
        </div>
      ))}
      {adding ? (
        <DiagramPanel
          key={adding === true ? '' : adding.lastModified}
          pasted={adding === true ? undefined : adding}
          onDone={(diagram) => {
            onChange([...diagrams, diagram])
            onAdding(false)
          }}
          onCancel={() => onAdding(false)}
        />
      ) : (
        <StackedButton onClick={() => onAdding(true)}>{t('editor.addDiagram')}</StackedButton>
      )}
    </FieldGroup>
  )
}

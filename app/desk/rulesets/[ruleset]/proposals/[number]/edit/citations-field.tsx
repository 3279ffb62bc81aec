'use client'

import { Check, CircleHelp, X } from 'lucide-react'
import { type ReactNode, useId, useState } from 'react'
import { Button } from '@/components/ui/button'
import { FieldGroup } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { describePages, takePages } from '@/lib/domain/citations/pages'
import { resolveCitation } from '@/lib/domain/citations/resolve'
import type { Wording } from '@/lib/domain/rulings/content'
import { useEditorContext } from './context'

interface Props {
  name: string
  wording: Wording
  onChange(citations: Wording['citations']): void
}

/** One line for each source, and always an empty one for the next. Each shows what it resolves to as it is typed. */
export function CitationsField({ name, wording, onChange }: Props): ReactNode {
  const { register } = useEditorContext()
  const prefix = useId()
  const [rows, setRows] = useState(() =>
    [...wording.citations.map(({ text }) => text), ''].map((text, id) => ({ id, text })),
  )

  function set(id: number, text: string | null): void {
    const edited = rows.flatMap((row) => (row.id !== id ? row : text === null ? [] : { id, text }))
    setRows(
      edited.at(-1)?.text === '' ? edited : [...edited, { id: Math.max(...rows.map((row) => row.id)) + 1, text: '' }],
    )
    onChange(edited.filter((row) => row.text.trim()).map((row) => ({ text: row.text })))
  }

  return (
    <FieldGroup name={name} label="Sources" hint="A publication’s name or alias, then its pages.">
      {rows.map(({ id, text }, index) => {
        const { publication, pages } = resolveCitation(register, text, wording.sections, wording.authority)
        const meaning =
          publication && (pages.length > 0 ? `${publication.name} ${describePages(pages)}` : publication.name)
        // Shorthand such as "rb 52, 127" is written out, since readers see a citation as it is typed.
        const isShorthand = pages.length > 0 && takePages(text).pages.length === 0
        const isLast = index === rows.length - 1
        return (
          <div key={id}>
            <div className={layout.inline}>
              <input
                aria-label={isLast ? 'Add a source' : `Source ${index + 1}`}
                aria-describedby={`${prefix}-${id}`}
                placeholder={isLast ? 'Add a source' : undefined}
                value={text}
                onChange={(event) => set(id, event.target.value)}
                onBlur={() => isShorthand && meaning && set(id, meaning)}
              />
              {!isLast && (
                <Button look="quiet" aria-label={`Remove source ${index + 1}`} onClick={() => set(id, null)}>
                  <X size={16} aria-hidden /> Remove
                </Button>
              )}
            </div>
            <p id={`${prefix}-${id}`} className={layout.muted}>
              {meaning && (
                <>
                  <Check size={14} aria-hidden /> Resolves to {meaning}
                </>
              )}
              {!meaning && text.trim() && (
                <>
                  <CircleHelp size={14} aria-hidden /> Matches no publication in the register. It is kept as written.
                </>
              )}
            </p>
          </div>
        )
      })}
    </FieldGroup>
  )
}

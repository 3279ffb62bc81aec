'use client'

import { type ReactNode, useId, useState } from 'react'
import { DiffLines } from '@/components/richtext/diff-lines'
import { Button } from '@/components/ui/button'
import { Choice, FieldGroup } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import type { DraftedChange } from '@/lib/server/proposals/read-draft'

type Keep = Record<string, 'draft' | 'published'>

interface Props {
  conflict: NonNullable<DraftedChange['conflict']>
  onResolve(keep: Keep): void
}

/** Shows both edits of each field in conflict, against the text that they both started from. */
export function Conflict({ conflict: { revision, fields }, onResolve }: Props): ReactNode {
  const [keep, setKeep] = useState<Keep>({})
  const id = useId()
  return (
    <>
      <Notice tone="warn" title="Conflict">
        Revision {revision} was published after this draft began, and changed the same thing. Choose which text to go on
        from, then edit it as you like. Everything else is merged.
      </Notice>
      {fields.map(({ field, published, draft }) => (
        <FieldGroup key={field} name={field} label={published.label}>
          <div className={layout.columns}>
            {Object.entries({ published, draft }).map(
              ([side, diff]) =>
                diff && (
                  <div key={side}>
                    {draft && (
                      <Choice
                        type="radio"
                        name={`${id}-${field}`}
                        label={side === 'draft' ? 'Keep this draft’s text' : 'Take the published text'}
                        checked={keep[field] === side}
                        onChange={() => setKeep({ ...keep, [field]: side as Keep[string] })}
                      />
                    )}
                    <DiffLines lines={diff.lines} />
                  </div>
                ),
            )}
          </div>
        </FieldGroup>
      ))}
      <span>
        <Button onClick={() => onResolve(keep)}>Go on from revision {revision}</Button>
      </span>
    </>
  )
}

'use client'

import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Select } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { spellingsIn } from '@/lib/domain/imports/summary'
import { pageOf } from '@/lib/domain/paging'
import { counted } from '@/lib/domain/text'
import { NEW_PUBLICATION } from '../options'
import type { Correcting } from './corrections'

/** Resolves every citation of one spelling at once. */
export function Spellings({ preview, corrections, onCorrect }: Correcting): ReactNode {
  const [number, turn] = useState(1)
  const made = corrections.spellings ?? []
  const page = pageOf(
    spellingsIn(preview.report).filter(({ text }) => !made.some((own) => own.text === text)),
    number,
    10,
  )
  if (page.total + made.length === 0) return null

  return (
    <details>
      <summary>Resolve citations ({counted(page.total, 'unknown spelling')})</summary>
      <div className={layout.measure}>
        <p className={layout.muted}>
          Any that you leave is kept as written, and can be resolved later in the register.
        </p>
        {page.items.map(({ text, uses }) => (
          <Select
            key={text}
            name={`spelling-${text}`}
            label={`“${text}”, cited ${uses === 1 ? 'once' : `${uses} times`}`}
            options={[['', 'Leave unresolved'], NEW_PUBLICATION, ...preview.publications]}
            value=""
            onChange={({ target }) =>
              onCorrect({
                spellings: [...made, { text, publication: target.value === NEW_PUBLICATION[0] ? null : target.value }],
              })
            }
          />
        ))}
        <Pager page={page} onTurn={turn} />
        {made.map((own) => (
          <p key={own.text} className={layout.spread}>
            “{own.text}” → {preview.publications.find(([id]) => id === own.publication)?.[1] ?? 'a new publication'}
            <Button
              look="quiet"
              aria-label={`Undo: ${own.text}`}
              onClick={() => onCorrect({ spellings: made.filter((other) => other !== own) })}
            >
              Undo
            </Button>
          </p>
        ))}
      </div>
    </details>
  )
}

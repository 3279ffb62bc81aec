'use client'

import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Select } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { spellingsIn } from '@/lib/domain/imports/summary'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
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
      <summary>{t('import.resolveCitationsUnknown', { count: page.total })}</summary>
      <div className={layout.measure}>
        <p className={layout.muted}>{t('import.anyYouLeave')}</p>
        {page.items.map(({ text, uses }) => (
          <Select
            key={text}
            name={`spelling-${text}`}
            label={t('import.citedOnce', { text, count: uses })}
            options={[['', t('import.leaveUnresolved')], NEW_PUBLICATION, ...preview.publications]}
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
            “{own.text}” →{' '}
            {preview.publications.find(([id]) => id === own.publication)?.[1] ?? t('import.aNewPublication')}
            <Button
              look="quiet"
              aria-label={t('import.undo3', { text: own.text })}
              onClick={() => onCorrect({ spellings: made.filter((other) => other !== own) })}
            >
              {t('import.undo2')}
            </Button>
          </p>
        ))}
      </div>
    </details>
  )
}

'use client'

import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Select } from '@/components/ui/fields'
import { Disclosure, Muted, Narrow } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { spellingsIn } from '@/lib/domain/imports/summary'
import { inQuotes, t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { NEW_PUBLICATION, newPublicationOption } from '../options'
import type { Correcting } from './corrections'

const PAGE_SIZE = 10

/** Resolves every citation of one spelling at once. */
export function Spellings({ preview, corrections, onCorrect }: Correcting): ReactNode {
  const [number, setNumber] = useState(1)
  const made = corrections.spellings ?? []
  const page = pageOf(
    spellingsIn(preview.report).filter(({ text }) => !made.some((spelling) => spelling.text === text)),
    number,
    PAGE_SIZE,
  )
  if (page.total + made.length === 0) return null

  return (
    <Disclosure summary={t('import.resolveCitationsUnknown', { count: page.total })}>
      <Narrow>
        <Muted>{t('import.anyYouLeave')}</Muted>
        {page.items.map(({ text, uses }) => (
          <Select
            key={text}
            name={`spelling-${text}`}
            label={t('import.citedOnce', { text, count: uses })}
            options={[['', t('import.leaveUnresolved')], newPublicationOption(), ...preview.publications]}
            value=""
            onValue={(value) =>
              onCorrect({
                spellings: [...made, { text, publication: value === NEW_PUBLICATION ? null : value }],
              })
            }
          />
        ))}
        <Pager page={page} onTurn={setNumber} />
        {made.map((spelling) => (
          <p key={spelling.text} className={layout.spread}>
            {inQuotes(spelling.text)} →{' '}
            {preview.publications.find(([id]) => id === spelling.publication)?.[1] ?? t('import.aNewPublication')}
            <Button
              look="quiet"
              aria-label={t('import.undoItem', { label: spelling.text })}
              onClick={() => onCorrect({ spellings: made.filter((other) => other !== spelling) })}
            >
              {t('import.undo')}
            </Button>
          </p>
        ))}
      </Narrow>
    </Disclosure>
  )
}

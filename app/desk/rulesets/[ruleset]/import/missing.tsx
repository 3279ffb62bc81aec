'use client'

import { type ReactNode, useState } from 'react'
import { joinFacts } from '@/components/ui/facts'
import { Choice } from '@/components/ui/fields'
import { Disclosure, Muted, Narrow } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import type { Correcting } from './corrections'

const PAGE_SIZE = 10

export function Missing({ preview, corrections: { retire = [] }, onCorrect }: Correcting): ReactNode {
  const [number, setNumber] = useState(1)
  const page = pageOf(preview.report.missing, number, PAGE_SIZE)
  if (page.total === 0) return null
  return (
    <Disclosure summary={t('import.notTheseFiles', { count: page.total })}>
      <Narrow>
        <Muted>{t('import.theyStayThey')}</Muted>
        {page.items.map(({ ruling, question, section }) => (
          <Choice
            key={ruling}
            name="retire"
            label={question}
            hint={joinFacts([ruling, section.join(' › ')])}
            checked={retire.includes(ruling)}
            onChange={({ target }) =>
              onCorrect({ retire: target.checked ? [...retire, ruling] : retire.filter((id) => id !== ruling) })
            }
          />
        ))}
        <Pager page={page} onTurn={setNumber} />
      </Narrow>
    </Disclosure>
  )
}

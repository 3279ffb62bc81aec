'use client'

import { type ReactNode, useState } from 'react'
import { Choice } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import type { Correcting } from './corrections'

export function Missing({ preview, corrections: { retire = [] }, onCorrect }: Correcting): ReactNode {
  const [number, turn] = useState(1)
  const page = pageOf(preview.report.missing, number, 10)
  if (page.total === 0) return null
  return (
    <details>
      <summary>{t('import.notTheseFiles', { count: page.total })}</summary>
      <div className={layout.measure}>
        <p className={layout.muted}>{t('import.theyStayThey')}</p>
        {page.items.map(({ ruling, question, section }) => (
          <Choice
            key={ruling}
            name="retire"
            label={question}
            hint={[ruling, section.join(' › ')].filter(Boolean).join(' · ')}
            checked={retire.includes(ruling)}
            onChange={({ target }) =>
              onCorrect({ retire: target.checked ? [...retire, ruling] : retire.filter((id) => id !== ruling) })
            }
          />
        ))}
        <Pager page={page} onTurn={turn} />
      </div>
    </details>
  )
}

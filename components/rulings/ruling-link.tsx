import type { ReactNode } from 'react'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { headline } from '@/lib/domain/rulings/content'
import { pathsIn } from '../paths'
import layout from '../ui/layout.module.css'
import { RulingMeta } from './ruling-parts'

/** A ruling in a list: its question as a link, then its verdict and id. */
export function RulingLink({
  view,
  ruling,
  href = pathsIn(view).ruling(ruling.id),
}: {
  view: View
  ruling: Ruling
  href?: string
}): ReactNode {
  return (
    <div className={layout.tight}>
      <a href={href}>{headline(ruling.content)}</a>
      <RulingMeta view={view} id={ruling.id} content={ruling.content} />
    </div>
  )
}

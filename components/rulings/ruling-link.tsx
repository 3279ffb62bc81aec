import type { ReactNode } from 'react'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { captionOf } from '@/lib/domain/rulings/content'
import { pathsIn } from '../paths'
import { Muted, RowList, TightStack } from '../ui/layout'
import { RulingMeta } from './ruling-parts'
import { Words } from './text-links'

export function RulingList({ view, rulings }: { view: View; rulings: Ruling[] }): ReactNode {
  return (
    <RowList>
      {rulings.map((ruling) => (
        <li key={ruling.id}>
          <RulingLink view={view} ruling={ruling} />
        </li>
      ))}
    </RowList>
  )
}

interface Props {
  view: View
  ruling: Ruling
  href?: string
}

/** A ruling in a list: its title or question as a link, then its verdict and id. */
export function RulingLink({ view, ruling, href = pathsIn(view).ruling(ruling.id) }: Props): ReactNode {
  const { title, question } = ruling.content
  return (
    <TightStack>
      <a href={href}>
        <Words view={view}>{captionOf(ruling.content)}</Words>
      </a>
      {title && question && (
        <Muted>
          <Words view={view}>{question}</Words>
        </Muted>
      )}
      <RulingMeta view={view} id={ruling.id} content={ruling.content} />
    </TightStack>
  )
}

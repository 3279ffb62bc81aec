import type { ReactNode } from 'react'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { headline } from '@/lib/domain/rulings/content'
import { pathsIn } from '../paths'
import { RowList, TightStack } from '../ui/layout'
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

/** A ruling in a list: its question as a link, then its verdict and id. */
export function RulingLink({ view, ruling, href = pathsIn(view).ruling(ruling.id) }: Props): ReactNode {
  return (
    <TightStack>
      <a href={href}>
        <Words view={view}>{headline(ruling.content)}</Words>
      </a>
      <RulingMeta view={view} id={ruling.id} content={ruling.content} />
    </TightStack>
  )
}

import type { ReactNode } from 'react'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { pathsIn } from '../paths'
import { langOf } from '../reading'
import { Muted, RowList, TightStack } from '../ui/layout'
import { asRead, Caption } from './as-read'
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
  const { words, language } = asRead(view, ruling.content)
  const { title, question } = words
  return (
    <TightStack>
      <a href={href}>
        <Caption view={view} of={ruling.content} />
      </a>
      {title && question && (
        <Muted lang={langOf(language)}>
          <Words view={view}>{question}</Words>
        </Muted>
      )}
      <RulingMeta view={view} id={ruling.id} content={ruling.content} />
    </TightStack>
  )
}

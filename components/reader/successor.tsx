import type { ReactNode } from 'react'
import type { Erratum, Ruling, View } from '@/lib/domain/ledger/view'
import { headline } from '@/lib/domain/rulings/content'
import { shorten } from '@/lib/domain/text'
import { pathsIn } from '../paths'

/** A link to the ruling or erratum at the end of a line of supersessions. */
export function Successor({ view, end }: { view: View; end: Ruling | Erratum }): ReactNode {
  const paths = pathsIn(view)
  const href = 'content' in end ? paths.ruling(end.id) : paths.erratum(end.id)
  const text = 'content' in end ? headline(end.content) : end.title
  return (
    <a href={href}>
      {end.id}, {shorten(text, 160)}
    </a>
  )
}

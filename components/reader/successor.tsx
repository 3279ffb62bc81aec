import type { ReactNode } from 'react'
import { renditionOf } from '@/lib/domain/ledger/translations'
import type { Erratum, Ruling, View } from '@/lib/domain/ledger/view'
import { headline } from '@/lib/domain/rulings/content'
import { shorten } from '@/lib/domain/text'
import { pathsIn } from '../paths'
import { readersLanguage } from '../reading'
import { InLanguage } from '../rulings/as-read'

/** A link to the ruling or erratum at the end of a line of supersessions. */
export function Successor({ view, end }: { view: View; end: Ruling | Erratum }): ReactNode {
  const paths = pathsIn(view)
  const href = 'content' in end ? paths.ruling(end.id) : paths.erratum(end.id)
  const { words, language } = renditionOf(view, end, readersLanguage())
  return (
    <a href={href}>
      {end.id}, <InLanguage language={language}>{shorten(headline(words), 160)}</InLanguage>
    </a>
  )
}

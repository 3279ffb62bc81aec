import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { Term } from '@/lib/domain/register/items'
import { findItems } from '@/lib/domain/register/lookup'
import type { Content } from '@/lib/domain/rulings/content'
import { pathsIn } from '../paths'
import { FactLine } from '../ui/layout'
import { Name } from './as-read'

/** How many of a ruling's terms stand above it. */
const MAX_TERMS = 6

/** Links to the cards that a ruling is on, where no section says what it is about. On a card's own page it needs none. */
export function FiledUnder({ view, content, here }: { view: View; content: Content; here?: Term }): ReactNode {
  const terms = content.sections.length > 0 ? [] : findItems(view.register.terms, content.terms)
  if (terms.length === 0 || (here && terms.includes(here))) return null
  return (
    <FactLine>
      {terms.slice(0, MAX_TERMS).map((term) => (
        <a key={term.id} href={pathsIn(view).term(view.slug, term.id)}>
          <Name view={view} of={term} />
        </a>
      ))}
      {terms.length > MAX_TERMS && t('reader.andMoreTerms', { count: terms.length - MAX_TERMS })}
    </FactLine>
  )
}

import type { ReactNode } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import layout from '@/components/ui/layout.module.css'
import type { View } from '@/lib/domain/ledger/view'
import { citationUses } from '@/lib/domain/precedent/listings'
import { counted } from '@/lib/domain/text'

const SHOWN = 20

export function Unresolved({ view }: { view: View }): ReactNode {
  const spellings = [...citationUses(view).unresolved.values()].sort((a, b) => b.rulings.length - a.rulings.length)
  if (spellings.length === 0) return null
  return (
    <section id="unresolved" className={layout.card}>
      <h2>Unresolved citations</h2>
      <p>
        These match no publication. Add the publication, or give an existing one the spelling as an alias: that mends
        every ruling at once.
        {spellings.length > SHOWN && ` These are the ${SHOWN} most used of ${spellings.length}.`}
      </p>
      <ul className={layout.rows}>
        {spellings.slice(0, SHOWN).map(({ text, rulings }) => (
          <li key={text} className={layout.spread}>
            <span>
              {text} <span className={layout.muted}>in {counted(rulings.length, 'ruling')}</span>
            </span>
            <a
              href={withQuery(`${deskPaths.register(view.slug, 'publications')}/new`, { name: text })}
              aria-label={`Add as a publication: ${text}`}
            >
              Add as a publication
            </a>
          </li>
        ))}
      </ul>
    </section>
  )
}

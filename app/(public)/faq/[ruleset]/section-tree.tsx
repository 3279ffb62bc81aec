import type { CSSProperties, ReactNode } from 'react'
import { paths, withQuery } from '@/components/paths'
import layout from '@/components/ui/layout.module.css'
import type { View } from '@/lib/domain/ledger/view'
import { countSections } from '@/lib/domain/precedent/listings'
import type { Authority, Section } from '@/lib/domain/register/items'
import styles from './faq.module.css'

/** Beside the rulings on a wide screen, and folded above them on a narrow one. */
export function SectionTree({
  view,
  current,
  authority,
}: {
  view: View
  current?: Section
  authority?: Authority
}): ReactNode {
  const sections = countSections(view, authority).filter(({ count }) => count > 0)
  if (sections.length === 0) return <div />

  const tree = (
    <ul className={`${layout.bare} ${styles.tree}`}>
      {sections.map(({ section, depth, count }) => (
        <li key={section.id} style={{ '--depth': depth } as CSSProperties}>
          <a
            href={withQuery(paths.section(view.slug, section.id), { authority: authority?.id })}
            aria-current={section === current ? 'page' : undefined}
            className={depth === 0 ? styles.part : undefined}
          >
            {section.name} <span className={styles.count}>{count}</span>
          </a>
        </li>
      ))}
    </ul>
  )
  return (
    <nav aria-label="Sections">
      <div className={styles.beside}>{tree}</div>
      <details className={styles.folded}>
        <summary>Browse by section</summary>
        {tree}
      </details>
    </nav>
  )
}

import type { CSSProperties, ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { countSections } from '@/lib/domain/precedent/listings'
import type { Authority, Section } from '@/lib/domain/register/items'
import { sectionPath } from '@/lib/domain/register/sections'
import { pathsIn, withQuery } from '../paths'
import { Name } from '../rulings/as-read'
import { Disclosure } from '../ui/layout'
import layout from '../ui/layout.module.css'
import styles from './faq.module.css'

/** A larger tree shows the top level and the open branch or, if that is still too much, the nearest sections. */
const MAX_SHOWN = 70
const NEIGHBOURS = 10

interface Props {
  view: View
  current?: Section
  authority?: Authority
}

/** Beside the rulings on a wide screen, and folded above them on a narrow one. */
export function SectionTree({ view, current, authority }: Props): ReactNode {
  const all = countSections(view, authority).filter(({ count }) => count > 0)
  if (all.length === 0) return <div />
  const open = new Set(sectionPath(view.register, current?.id ?? '').map(({ id }) => id))
  const unfolded = all.length <= MAX_SHOWN ? all : all.filter(({ section: { parent } }) => !parent || open.has(parent))
  const at = unfolded.findIndex(({ section }) => section === current)
  const sections =
    unfolded.length <= MAX_SHOWN
      ? unfolded
      : unfolded.slice(Math.max(0, at - NEIGHBOURS), Math.max(at, NEIGHBOURS) + NEIGHBOURS)

  const tree = (
    <ul className={`${layout.bare} ${styles.tree}`}>
      {sections.map(({ section, depth, count }) => (
        <li key={section.id} style={{ '--depth': depth } as CSSProperties}>
          <a
            href={withQuery(pathsIn(view).section(view.slug, section.id), { authority: authority?.id })}
            aria-current={section === current ? 'page' : undefined}
            className={depth === 0 ? styles.part : undefined}
          >
            <Name view={view} of={section} /> <span className={styles.count}>{count}</span>
          </a>
        </li>
      ))}
      {sections.length < all.length && (
        <li style={{ '--depth': 0 } as CSSProperties}>
          <a href={pathsIn(view).sections(view.slug)}>{t('reader.allSections', { count: all.length })}</a>
        </li>
      )}
    </ul>
  )
  return (
    <nav aria-label={t('reader.sections')}>
      <div className={styles.beside}>{tree}</div>
      <Disclosure className={styles.folded} summary={t('reader.browseBySection')}>
        {tree}
      </Disclosure>
    </nav>
  )
}

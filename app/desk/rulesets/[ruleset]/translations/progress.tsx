import type { CSSProperties, ReactNode } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { Meter } from '@/components/ui/bars'
import { Muted, RowList, TapLink } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { Section } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { sectionPath } from '@/lib/domain/register/sections'
import type { Progress } from '@/lib/domain/review/translation-progress'
import { progressBySection } from '@/lib/domain/review/translation-progress'
import styles from './translations.module.css'

/** With more sections, only the top level and the one that is chosen are opened. */
const MAX_SECTIONS = 40

interface Props {
  view: View
  language: string
  chosen: Section | undefined
}

export function describeProgress({ current, outdated, missing }: Progress): string {
  return t('translation.progress', { current, outdated, total: current + outdated + missing })
}

/** How much of each section is translated. Each leads to its own list. */
export function SectionProgress({ view, language, chosen }: Props): ReactNode {
  const all = progressBySection(view, language)
  const open = new Set(sectionPath(view.register, chosen?.id ?? '').map(({ id }) => id))
  const shown = all.filter(
    ({ section, depth }) =>
      all.length <= MAX_SECTIONS ||
      depth === 0 ||
      open.has(findItem(view.register.sections, section.parent ?? '')?.id ?? ''),
  )
  if (shown.length === 0) return null
  return (
    <nav aria-label={t('translation.bySection')} className={layout.tight}>
      <h2>{t('translation.bySection')}</h2>
      <RowList>
        {shown.map(({ section, depth, progress }) => (
          <li key={section.id} className={styles.section} style={{ '--depth': depth } as CSSProperties}>
            <TapLink
              href={withQuery(deskPaths.translations(view.slug), { language, section: section.id })}
              aria-current={section === chosen || undefined}
            >
              {section.name}
            </TapLink>
            <Meter share={progress.current / (progress.current + progress.outdated + progress.missing)} />
            <Muted>{describeProgress(progress)}</Muted>
          </li>
        ))}
      </RowList>
    </nav>
  )
}

import type { ReactNode } from 'react'
import { CitationWarnings } from '@/components/evidence/warnings'
import { deskPaths } from '@/components/paths'
import { TapLink } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { citationWarnings } from '@/lib/domain/evidence/citation-warnings'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { Wording } from '@/lib/domain/rulings/content'
import type { Pins } from '@/lib/server/evidence/pins'

interface Props {
  view: View
  wording: Wording
  pins: Pins
  /** The number of the case that it settles. */
  settles: number | undefined
  warns: boolean
}

/** Leads a reviewer from a change to the evidence behind it, and says what is doubtful in its sources. */
export function Grounds({
  view: { slug, settings, register, numberings },
  wording,
  pins,
  settles,
  warns,
}: Props): ReactNode {
  const pinned = wording.citations.flatMap(({ text, excerpt }) => {
    const passage = pins[excerpt ?? '']?.passage
    return passage && excerpt ? { text, href: deskPaths.pinned(slug, passage.evidence, excerpt) } : []
  })
  return (
    <>
      {(settles || pinned.length > 0) && (
        <ul className={layout.bare} aria-label={t('proposal.evidence')}>
          {settles && (
            <li>
              <TapLink href={deskPaths.case(slug, settles)}>{t('proposal.itSettlesCase', { settles })}</TapLink>
            </li>
          )}
          {pinned.map(({ text, href }) => (
            <li key={href}>
              <TapLink href={href}>{t('proposal.seePassagePlace', { text })}</TapLink>
            </li>
          ))}
        </ul>
      )}
      {warns && (
        <CitationWarnings
          ruleset={slug}
          warnings={citationWarnings({ title: settings.title, register, numberings }, wording, pins)}
        />
      )}
    </>
  )
}

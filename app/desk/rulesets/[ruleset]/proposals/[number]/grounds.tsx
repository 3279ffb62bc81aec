import type { ReactNode } from 'react'
import { CitationWarnings } from '@/components/evidence/warnings'
import { deskPaths } from '@/components/paths'
import { Muted, TapLink } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { resolveCitation } from '@/lib/domain/citations/resolve'
import { citationWarnings } from '@/lib/domain/evidence/citation-warnings'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { Wording } from '@/lib/domain/rulings/content'
import { listedInQuotes } from '@/lib/domain/text'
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
  const unresolved = wording.citations
    .filter(({ text, excerpt }) => !excerpt && text.trim())
    .map(({ text }) => text)
    .filter((text) => !resolveCitation(register, text, wording.sections, wording.authority).publication)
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
      {warns && unresolved.length > 0 && (
        <Muted>
          {t('proposal.unresolvedSources', { count: unresolved.length, sources: listedInQuotes(unresolved) })}
        </Muted>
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

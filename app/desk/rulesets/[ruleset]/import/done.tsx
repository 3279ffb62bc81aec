import type { ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import type { ImportReport } from '@/lib/domain/imports/report'
import { describeOutcome, spellingsIn } from '@/lib/domain/imports/summary'
import { counted } from '@/lib/domain/text'

export function Done({ ruleset, report }: { ruleset: string; report: ImportReport }): ReactNode {
  const spellings = spellingsIn(report).length
  const hasMentions = report.files.some((file) =>
    file.entries.some((entry) => entry.mention && entry.outcome === 'created'),
  )
  const { nearMatches = 0 } = report.catalogues ?? {}
  const when = report.proposal ? 'Once the council has approved it, you' : 'You'
  return (
    <div className={layout.measure}>
      <Notice
        tone="good"
        title={report.adopted ? 'Imported and published' : 'Imported'}
        role="status"
        tabIndex={-1}
        ref={(notice) => notice?.focus()}
      >
        {describeOutcome(report)}
      </Notice>
      {spellings > 0 && (
        <p>
          Some citations name a source that the register does not know. {when} can{' '}
          <a href={`${deskPaths.register(ruleset, 'publications')}#unresolved`}>
            resolve {counted(spellings, 'spelling')}
          </a>{' '}
          by saying which publication is meant.
        </p>
      )}
      {hasMentions && (
        <p>
          {when} can <a href={deskPaths.mentions(ruleset)}>link the answers that say “see the Q&A above”</a> to the
          rulings that they mean.
        </p>
      )}
      {nearMatches > 0 && (
        <p>
          You can <a href={deskPaths.bindings(ruleset)}>confirm the near matches</a> between terms and catalogues.
        </p>
      )}
      <div className={layout.row}>
        <LinkButton
          look="primary"
          href={report.proposal ? deskPaths.proposal(ruleset, report.proposal) : paths.faq(ruleset)}
        >
          {report.proposal ? 'Open the proposal' : 'Read the FAQ'}
        </LinkButton>
        {report.adopted && report.errata?.flags.length ? (
          <LinkButton href={deskPaths.flags(ruleset)}>See the flags</LinkButton>
        ) : null}
        <LinkButton href={deskPaths.import(ruleset)}>Import more</LinkButton>
      </div>
    </div>
  )
}

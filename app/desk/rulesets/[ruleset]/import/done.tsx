import type { ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { Cluster, Narrow } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { linkTo, rich } from '@/components/ui/rich'
import type { ImportReport } from '@/lib/domain/imports/report'
import { describeOutcome, spellingsIn } from '@/lib/domain/imports/summary'
import { t } from '@/lib/domain/messages/message'

export function Done({ ruleset, report }: { ruleset: string; report: ImportReport }): ReactNode {
  const spellings = spellingsIn(report).length
  const hasMentions = report.files.some((file) =>
    file.entries.some((entry) => entry.mention && entry.outcome === 'created'),
  )
  const { nearMatches = 0 } = report.catalogues ?? {}
  const needsVote = Boolean(report.proposal)
  return (
    <Narrow>
      <Notice
        tone="good"
        title={report.adopted ? t('import.importedAndPublished') : t('import.imported')}
        role="status"
        tabIndex={-1}
        ref={(notice) => notice?.focus()}
      >
        {describeOutcome(report)}
      </Notice>
      {spellings > 0 && (
        <p>
          {rich('import.someCitationsName', {
            needsVote,
            link: linkTo(`${deskPaths.register(ruleset, 'publications')}#unresolved`),
            count: spellings,
          })}
        </p>
      )}
      {hasMentions && <p>{rich('import.canLinkAnswers', { needsVote, link: linkTo(deskPaths.mentions(ruleset)) })}</p>}
      {nearMatches > 0 && <p>{rich('import.youCanConfirm', { link: linkTo(deskPaths.bindings(ruleset)) })}</p>}
      <Cluster>
        <LinkButton
          look="primary"
          href={report.proposal ? deskPaths.proposal(ruleset, report.proposal) : paths.faq(ruleset)}
        >
          {report.proposal ? t('import.openTheProposal') : t('import.readTheFaq')}
        </LinkButton>
        {report.adopted && report.errata?.flags.length ? (
          <LinkButton href={deskPaths.flags(ruleset)}>{t('import.seeTheFlags')}</LinkButton>
        ) : null}
        <LinkButton href={deskPaths.import(ruleset)}>{t('import.importMore')}</LinkButton>
      </Cluster>
    </Narrow>
  )
}

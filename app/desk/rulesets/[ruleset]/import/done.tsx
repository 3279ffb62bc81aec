import type { ReactNode } from 'react'
import { deskPaths, paths, withQuery } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { Cluster, Narrow } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { linkTo, rich } from '@/components/ui/rich'
import type { ImportReport } from '@/lib/domain/imports/report'
import { describeOutcome, spellingsIn } from '@/lib/domain/imports/summary'
import { t } from '@/lib/domain/messages/message'

export function Done({
  ruleset,
  report,
  isPrivate,
}: {
  ruleset: string
  report: ImportReport
  isPrivate: boolean
}): ReactNode {
  const spellings = spellingsIn(report).length
  const hasMentions = report.files.some((file) =>
    file.entries.some((entry) => entry.mention && entry.outcome === 'created'),
  )
  const { nearMatches = 0 } = report.catalogues ?? {}
  const needsVote = Boolean(report.proposal)
  const flags = [report.adopted && report.errata, !needsVote && report.terms, report.printing].flatMap((part) =>
    part ? part.flags : [],
  )
  return (
    <Narrow>
      <Notice
        tone="good"
        title={report.adopted && !isPrivate ? t('import.importedAndPublished') : t('import.imported')}
        role="status"
        tabIndex={-1}
        ref={(notice) => notice?.focus()}
      >
        {describeOutcome(report)}
      </Notice>
      {isPrivate && <p>{rich('import.stillPrivate', { link: linkTo(deskPaths.settings(ruleset)) })}</p>}
      {!needsVote && report.symbols?.some(({ added }) => added) && (
        <p>{rich('import.giveSymbolsPictures', { link: linkTo(deskPaths.register(ruleset, 'symbols')) })}</p>
      )}
      {report.printing && (
        <p>
          <a href={withQuery(deskPaths.rules(ruleset, report.printing.publication), { compare: 1 })}>
            {report.printing.comparison
              ? t('reader.whatPrintingChanged', { name: report.printing.name })
              : t('import.readTheRules')}
          </a>
        </p>
      )}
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
        {flags.length > 0 && (
          <LinkButton href={withQuery(deskPaths.flags(ruleset), { kind: 'flag' })}>
            {t('import.seeTheFlags')}
          </LinkButton>
        )}
        <LinkButton href={deskPaths.import(ruleset)}>{t('import.importMore')}</LinkButton>
      </Cluster>
    </Narrow>
  )
}

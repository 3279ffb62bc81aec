import { deskPaths, paths } from '@/components/paths'
import { RulingHeading } from '@/components/rulings/ruling-heading'
import { Answer, RulingMeta } from '@/components/rulings/ruling-parts'
import { Sources } from '@/components/rulings/sources'
import { LinkButton } from '@/components/ui/button'
import { Muted, RowList, TapLink } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { canAdopt } from '@/lib/domain/council/adoption'
import { writingCostsVote } from '@/lib/domain/council/blockers'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import { causeKey } from '@/lib/domain/ledger/review-cause'
import { isCurrent } from '@/lib/domain/ledger/ruling'
import { languageOfOriginal, likelyTargetLanguage } from '@/lib/domain/ledger/translations'
import { rulingIn } from '@/lib/domain/ledger/view'
import { say, t } from '@/lib/domain/messages/message'
import { may, whyNot } from '@/lib/domain/permissions'
import { titleOf } from '@/lib/domain/rulings/content'
import { describeStatus } from '@/lib/domain/rulings/labels'
import { listProposals } from '@/lib/server/proposals/list-proposals'
import { OPEN_STATES } from '@/lib/server/proposals/proposal'
import { readReview } from '@/lib/server/review/read-review'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { ProposalRow } from '../../../../proposal-row'
import { FlagLine } from '../../review/flag-line'
import columns from '../../two-columns.module.css'
import { ChangeMenu } from './change-menu'

export const generateMetadata = titled('ruling.changeARuling')

export default deskPage<'ruleset' | 'id'>(async ({ actor, params }) => {
  const { view, rights, flagged } = await readReview(actor, { ruleset: params.ruleset })
  const ruling = rulingIn(view, params.id)
  const { id, content } = ruling
  const open = await listProposals(actor, { ruleset: view.slug, states: OPEN_STATES, ruling: id })
  const flags = flagged.get(ruling)
  const refusal = whyNot(rights, 'draft')
  const isForeign = languageOfOriginal(view, ruling) !== rulesetLanguage(view)
  const into = isForeign ? rulesetLanguage(view) : likelyTargetLanguage(view)

  return (
    <div className={columns.page}>
      <article className={layout.stack}>
        <RulingHeading view={view} content={content} as="h1" fallback={titleOf(id, content)} />
        <RulingMeta view={view} id={id} content={content} />
        {content.status.state !== 'current' && <Notice tone="warn">{describeStatus(content.status)}</Notice>}
        {flags && (
          <Notice tone="warn" title={t('ruling.flaggedForReview')}>
            {flags.map((flag) => (
              <FlagLine
                key={causeKey(flag.cause)}
                view={view}
                flag={flag}
                offers={may(rights, 'review') ? 'both' : 'nothing'}
              />
            ))}
          </Notice>
        )}
        <Answer view={view} content={content} />
        <Sources view={view} id={id} content={content} />
        <p className={layout.row}>
          <TapLink href={paths.ruling(id)}>{t('ruling.publicPage')}</TapLink>
          <TapLink href={paths.history(id)}>{t('ruling.history')}</TapLink>
        </p>
        {open.total > 0 && (
          <>
            <h2>{t('ruling.openProposalsChange')}</h2>
            <RowList>
              {open.items.map((row) => (
                <ProposalRow key={row.number} ruleset={view.slug} row={{ ...row, subject: '' }} />
              ))}
            </RowList>
          </>
        )}
      </article>
      <section className={`${layout.card} ${columns.side}`}>
        <h2>{t('ruling.proposeAChange')}</h2>
        <Muted>{refusal ? say(refusal) : t('ruling.startsDraftReaders')}</Muted>
        {!refusal && writingCostsVote(rights, view.settings.policy) && (
          <Notice tone="warn">{t('council.writingCostsVote')}</Notice>
        )}
        {(!refusal || canAdopt(view, rights)) && (
          <LinkButton href={deskPaths.links(view.slug, id)}>{t('ruling.linkOtherRulings')}</LinkButton>
        )}
        {!refusal && isCurrent(ruling) && (
          <LinkButton href={deskPaths.translation(view.slug, into, id)}>{t('translation.translate')}</LinkButton>
        )}
        {!refusal && <ChangeMenu ruleset={view.slug} ruling={ruling} />}
      </section>
    </div>
  )
})

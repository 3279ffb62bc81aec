import type { Metadata } from 'next'
import { deskPaths, withQuery } from '@/components/paths'
import { FieldDiffs } from '@/components/rulings/field-diffs'
import { LinkButton } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/form'
import { Cluster, Heading, Lines, Muted, Stack, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { rich } from '@/components/ui/rich'
import { Tabs } from '@/components/ui/tabs'
import { withHeldItems } from '@/lib/domain/council/held-register'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { excerptsIn } from '@/lib/domain/rulings/content'
import { listed } from '@/lib/domain/text'
import { readDraftedCases } from '@/lib/server/cases/read-drafted-cases'
import { readPins } from '@/lib/server/evidence/read-pins'
import { OPEN_STATES } from '@/lib/server/proposals/proposal'
import { readReview } from '@/lib/server/review/read-review'
import { readDiff } from '@/lib/server/voting/read-diff'
import { readProposal } from '@/lib/server/voting/read-proposal'
import type { PageProps } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { StateBadge } from '../../../../proposal-row'
import columns from '../../two-columns.module.css'
import { commentAction, splitAction } from './actions'
import { ChangeCard } from './change-card'
import { Consequences } from './consequences'
import { DecisionBox } from './decision-box'
import { Discussion } from './discussion'
import { Grounds } from './grounds'
import { UndoingNotice } from './meanwhile'
import { Notices } from './notices'
import { PassageComment } from './passage-comment'
import { Similar } from './similar'
import { Versions } from './versions'

/** A larger proposal is an import, whose entries were matched against the archive already. */
const MAX_COMPARED = 20

export async function generateMetadata({ params }: PageProps<'number'>): Promise<Metadata> {
  return { title: t('proposal.proposal', { number: (await params).number }) }
}

export default deskPage<'ruleset' | 'number'>(async ({ actor, params, query }) => {
  const review = await readReview(actor, { ruleset: params.ruleset })
  const { view, rights } = review
  const ref = { ruleset: view.slug, proposal: Number(params.number) }
  const report = await readProposal(actor, ref)
  const at = { ...ref, version: report.version }
  const here = deskPaths.proposal(ref.ruleset, ref.proposal)

  const version = query.version === 'draft' || report.version === 0 ? 'draft' : Number(query.version ?? report.version)
  // A member who voted on an earlier version starts with what has changed since.
  const votedOn = report.state === 'voting' && version === report.version ? report.vote?.myVote?.version : undefined
  const outdated = votedOn && votedOn < report.version ? votedOn : undefined
  const since = query.since ? Number(query.since) || undefined : outdated
  const base = since ?? outdated
  const diff = await readDiff(actor, { ...ref, version, since, page: query.page })
  const shown = diff.changes.items
  const seesEvidence = may(rights, 'read-evidence')
  const pins = seesEvidence
    ? await readPins(actor, { ruleset: ref.ruleset, excerpts: excerptsIn(shown.flatMap(({ after }) => after ?? [])) })
    : {}
  const cases = seesEvidence
    ? await readDraftedCases(actor, { ruleset: ref.ruleset, keys: shown.map(({ key }) => key) })
    : []
  const preview = {
    ...withHeldItems(view, report.text.changes),
    excerpts: new Map([...view.excerpts, ...diff.excerpts]),
  }
  const asPreview = query.show === 'preview'
  const href = (change: Parameters<typeof withQuery>[1]): string =>
    withQuery(here, { version: query.version, since: query.since, show: query.show, ...change })

  const showsLatest = version === report.version
  const isOpen = OPEN_STATES.includes(report.state)
  const isEditorial = showsLatest && report.vote ? report.vote.editorial : report.text.editorial
  const isLarge = report.text.changes.length > 1

  return (
    <div className={columns.page}>
      <Stack>
        <Heading
          title={report.heading}
          above={rich('proposal.proposalBy', {
            stateBadge: <StateBadge state={report.state} />,
            number: report.number,
            version: report.version,
            list: listed(report.authors),
          })}
        />
        <Notices at={ref} report={report} shown={version} query={query} />
        {diff.notBefore && isOpen && <Notice>{t('proposal.waitsUntil', { day: describeDate(diff.notBefore) })}</Notice>}
        <UndoingNotice undone={diff.undone} />
        {diff.redactedWords.map((warning) => (
          <Notice key={warning} tone="warn">
            {warning}
          </Notice>
        ))}
        <TightStack>
          <h2 className={layout.label}>{t('proposal.reason')}</h2>
          <Lines>{diff.reason || t('proposal.noneGivenYet')}</Lines>
        </TightStack>
        <a href="#decision" className={`${layout.tap} ${columns.jump}`}>
          {t('proposal.skipVotes')}
        </a>
        <section className={layout.stack} aria-label={t('proposal.changes')}>
          <h2>
            {since ? t('proposal.changedSinceVersion', { since }) : t('count.changes', { count: diff.changes.total })}
          </h2>
          <Tabs
            label={t('proposal.howShowChanges')}
            tabs={[
              ...(base
                ? [
                    {
                      label: base === outdated ? t('proposal.changedSinceYou') : t('proposal.sinceVersion', { base }),
                      href: href({ since: base, show: null }),
                      isCurrent: Boolean(since) && !asPreview,
                    },
                  ]
                : []),
              {
                label: base ? t('proposal.theWholeDiff') : t('proposal.diff'),
                href: href({ since: outdated && 'start', show: null, page: !since && query.page }),
                isCurrent: !since && !asPreview,
              },
              {
                label: t('proposal.readersWillSee'),
                href: href({ show: 'preview', page: query.page }),
                isCurrent: asPreview,
              },
            ]}
          />
          <FieldDiffs fields={diff.summary} />
          {diff.changes.total + diff.summary.length === 0 && <p>{t('proposal.textSameOnly')}</p>}
          {shown.map((change) => (
            <ChangeCard
              key={change.key}
              view={preview}
              change={change}
              asPreview={asPreview}
              numbered={isLarge}
              since={since}
            >
              {isOpen && (
                <Consequences
                  review={review}
                  change={change}
                  isEditorial={isEditorial}
                  closes={diff.closes}
                  revised={diff.revised}
                />
              )}
              {change.after && (change.kind === 'create' || change.kind === 'amend') && (
                <>
                  <Grounds
                    view={view}
                    wording={change.after}
                    pins={pins}
                    settles={cases.find(({ key }) => key === change.key)?.number}
                    warns={isOpen}
                  />
                  {isOpen && change.kind === 'create' && report.text.changes.length <= MAX_COMPARED && (
                    <Similar view={view} wording={change.after} />
                  )}
                  {isOpen && may(rights, 'comment') && (
                    <PassageComment
                      action={commentAction.bind(null, ref, { change: change.key })}
                      names={report.discussers}
                    />
                  )}
                </>
              )}
              {isOpen && report.leftDraft.includes(change.key) && <Muted>{t('proposal.changeNoLonger')}</Muted>}
              {isOpen && isLarge && (report.state === 'voting' || !report.leftDraft.includes(change.key)) && (
                <Cluster>
                  {may(rights, 'draft') && (
                    <LinkButton
                      look="quiet"
                      href={`${withQuery(deskPaths.editor(ref.ruleset, ref.proposal), { change: change.key })}#${change.key}`}
                    >
                      {t('proposal.editThisChange')}
                    </LinkButton>
                  )}
                  {showsLatest && may(rights, 'split') && (
                    <ActionButton
                      action={splitAction.bind(null, at, change.key)}
                      look="quiet"
                      confirm={t('proposal.moveChangeProposal', { state: report.state })}
                    >
                      {t('proposal.splitItOut')}
                    </ActionButton>
                  )}
                </Cluster>
              )}
            </ChangeCard>
          ))}
          <Pager page={diff.changes} href={(page) => href({ page })} />
        </section>
      </Stack>

      <DecisionBox at={at} report={report} rights={rights} showsLatest={showsLatest} undoes={diff.undone.length > 0} />

      <div className={layout.loose}>
        <Discussion at={ref} report={report} rights={rights} />
        <Versions here={here} versions={report.versions} />
      </div>
    </div>
  )
})

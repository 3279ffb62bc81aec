import { redirect } from 'next/navigation'
import { deskPaths, withQuery } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { Tabs } from '@/components/ui/tabs'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { WAITS } from '@/lib/domain/review/health'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { listProposals } from '@/lib/server/proposals/list-proposals'
import { OPEN_STATES } from '@/lib/server/proposals/proposal'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../desk-page'
import { ProposalRow } from '../../proposal-row'
import { StartButton } from '../../start-button'

export const generateMetadata = titled('desk.proposals')

const CLOSED = ['enacted', 'withdrawn'] as const

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'enter')
  const { slug } = view
  if (!may(rights, 'read-proposals')) redirect(deskPaths.cases(slug))
  const state = CLOSED.find((closed) => closed === query.state)
  const [waiting, wait] = Object.entries(WAITS).find(([own]) => own === query.waiting) ?? []
  const page = await listProposals(actor, {
    ruleset: slug,
    states: state ? [state] : OPEN_STATES,
    waiting,
    page: query.page,
  })
  const here = deskPaths.ruleset(slug)

  return (
    <>
      <Heading
        title={t('desk.proposals')}
        actions={
          <>
            <StartButton view={view} rights={rights} change={{ kind: 'create' }} look="primary">
              {t('desk.newRuling')}
            </StartButton>
            <StartButton view={view} rights={rights} change={{ kind: 'erratum' }}>
              {t('desk.newErratum')}
            </StartButton>
          </>
        }
      />
      <div className={layout.stack}>
        <Tabs
          label={t('desk.state')}
          tabs={[
            { label: t('desk.open'), href: here, isCurrent: !state },
            { label: t('desk.enacted'), href: withQuery(here, { state: 'enacted' }), isCurrent: state === 'enacted' },
            {
              label: t('desk.withdrawn'),
              href: withQuery(here, { state: 'withdrawn' }),
              isCurrent: state === 'withdrawn',
            },
          ]}
        />
        {wait && (
          <p>
            {rich('desk.waiting', {
              strong: <strong>{t('count.proposals', { count: page.total })}</strong>,
              wait: wait.toLowerCase(),
            })}{' '}
            <a href={here}>{t('desk.showAll')}</a>
          </p>
        )}
        {page.total === 0 && !wait ? (
          <p>
            {t('desk.noProposalIs', { state: state ?? 'open' })}{' '}
            {may(rights, 'draft')
              ? rich('desk.youCanImport', {
                  link: linkTo(deskPaths.import(slug)),
                  link2: linkTo(deskPaths.rulings(slug)),
                })
              : t('desk.archivistsDraftThem')}
          </p>
        ) : (
          <ul className={layout.rows}>
            {page.items.map((row) => (
              <ProposalRow key={row.number} ruleset={slug} row={row} />
            ))}
          </ul>
        )}
        <Pager page={page} href={(number) => withQuery(here, { state, waiting, page: number })} />
      </div>
    </>
  )
})

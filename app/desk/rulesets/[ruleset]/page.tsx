import { redirect } from 'next/navigation'
import { deskPaths, withQuery } from '@/components/paths'
import { Heading, RowList, Stack } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { Tabs } from '@/components/ui/tabs'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { WAITS } from '@/lib/domain/review/health'
import { listProposals } from '@/lib/server/proposals/list-proposals'
import { OPEN_STATES } from '@/lib/server/proposals/proposal'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../desk-page'
import { ProposalRow } from '../../proposal-row'
import { StartButton } from '../../start-button'

export const generateMetadata = titled('desk.proposals')

const CLOSED = ['enacted', 'withdrawn'] as const

export default rulesetPage('enter', async ({ actor, view, rights, ruleset, query }) => {
  if (!may(rights, 'read-proposals')) redirect(deskPaths.cases(ruleset))
  const state = CLOSED.find((closed) => closed === query.state)
  const [waiting, wait] = Object.entries(WAITS).find(([key]) => key === query.waiting) ?? []
  const page = await listProposals(actor, {
    ruleset,
    states: state ? [state] : OPEN_STATES,
    waiting,
    page: query.page,
  })
  const here = deskPaths.ruleset(ruleset)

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
      <Stack>
        <Tabs
          label={t('desk.state')}
          tabs={[
            { label: t('desk.open'), href: here, isCurrent: !state },
            ...CLOSED.map((closed) => ({
              label: t(`proposalBadge.${closed}`),
              href: withQuery(here, { state: closed }),
              isCurrent: closed === state,
            })),
          ]}
        />
        {wait && (
          <p>
            {rich('desk.waiting', { strong: <strong />, count: page.total, wait: wait.toLowerCase() })}{' '}
            <a href={here}>{t('desk.showAll')}</a>
          </p>
        )}
        {page.total === 0 && !wait ? (
          <p>
            {t('desk.noProposalIs', { state: state ?? 'open' })}{' '}
            {may(rights, 'draft')
              ? rich('desk.youCanImport', {
                  link: linkTo(deskPaths.import(ruleset)),
                  rulings: linkTo(deskPaths.rulings(ruleset)),
                })
              : t('desk.archivistsDraftThem')}
          </p>
        ) : (
          <RowList>
            {page.items.map((row) => (
              <ProposalRow key={row.number} ruleset={ruleset} row={row} />
            ))}
          </RowList>
        )}
        <Pager page={page} path={here} query={{ state, waiting }} />
      </Stack>
    </>
  )
})

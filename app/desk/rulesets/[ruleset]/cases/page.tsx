import { deskPaths, withQuery } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/form'
import { Heading, RowList, Stack } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { Tabs } from '@/components/ui/tabs'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { listCases } from '@/lib/server/cases/list-cases'
import { readThread } from '@/lib/server/evidence/read-thread'
import { titled } from '@/lib/web/page'
import { CaseRow } from '../../../case-row'
import { rulesetPage } from '../../../desk-page'
import { gatherAction } from './actions'

export const generateMetadata = titled('cases.cases')

const STATES = ['open', 'settled', 'dismissed'] as const

export default rulesetPage('read-cases', async ({ actor, rights, ruleset, query }) => {
  const here = deskPaths.cases(ruleset)
  const state = STATES.find((option) => option === query.state) ?? 'open'
  const page = await listCases(actor, { ruleset, state, page: query.page })
  const { add } = query
  const adding = add && (await readThread(actor, { ruleset, evidence: add }))
  const isStaff = may(rights, 'read-evidence')

  return (
    <>
      <Heading
        title={isStaff ? t('cases.cases') : t('cases.yourCases')}
        actions={
          may(rights, 'file-note') && (
            <>
              <LinkButton look="primary" href={`${here}/new`}>
                {t('cases.logADispute')}
              </LinkButton>
              <LinkButton href={`${deskPaths.evidence(ruleset)}/new`}>{t('cases.fileANote')}</LinkButton>
            </>
          )
        }
      />
      <Stack>
        {adding ? (
          <Notice>{t('cases.chooseCase', { heading: adding.heading })}</Notice>
        ) : (
          <Tabs
            label={t('cases.state')}
            tabs={STATES.map((option) => ({
              label: t('cases.stateTab', { state: option }),
              href: withQuery(here, { state: option !== 'open' && option }),
              isCurrent: option === state,
            }))}
          />
        )}
        {page.total === 0 ? (
          <p>{rich('cases.noCaseReferees', { state, isStaff, link: linkTo(deskPaths.evidence(ruleset)) })}</p>
        ) : (
          <RowList>
            {page.items.map((row) => (
              <CaseRow key={row.number} ruleset={ruleset} row={row}>
                {add && (
                  <ActionButton action={gatherAction.bind(null, { ruleset, case: row.number }, { add })}>
                    {t('cases.addToCase', { number: row.number })}
                  </ActionButton>
                )}
              </CaseRow>
            ))}
          </RowList>
        )}
        <Pager page={page} path={here} query={{ state: query.state, add }} />
      </Stack>
    </>
  )
})

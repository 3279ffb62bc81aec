import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { deskPaths, paths, withQuery } from '@/components/paths'
import { Ago } from '@/components/ui/ago'
import { LinkButton } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/form'
import { Card, Cluster, Heading, Muted, RowList, TapLink } from '@/components/ui/layout'
import { linkTo, rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { countCurrent } from '@/lib/domain/precedent/listings'
import { listed } from '@/lib/domain/text'
import { type DeskEntry, readDesk } from '@/lib/server/desk/read-desk'
import { listJobs } from '@/lib/server/jobs/list-jobs'
import { requireMember } from '@/lib/web/auth/session'
import { titled } from '@/lib/web/page'
import { removeSampleAction } from './actions'
import { CaseRow } from './case-row'
import { deskPage } from './desk-page'
import { FirstSteps } from './first-steps'
import { ProposalRow } from './proposal-row'
import { StartButton } from './start-button'

export const generateMetadata = titled('desk.desk')

export default deskPage(async ({ actor }) => {
  const { isAdmin } = await requireMember()
  const entries = await readDesk(actor)
  return (
    <>
      <Heading
        title={t('desk.yourDesk')}
        actions={
          isAdmin && (
            <LinkButton
              href="/desk/new-ruleset"
              look={entries.some(({ view }) => !view.isSample) ? 'button' : 'primary'}
            >
              <Plus size={18} aria-hidden /> {t('desk.newRuleset')}
            </LinkButton>
          )
        }
      />
      {isAdmin ? <FirstSteps entries={entries} /> : entries.length === 0 && <p>{t('desk.youNoRole')}</p>}
      {entries.map((entry) => (
        <RulesetCard key={entry.view.slug} {...entry} />
      ))}
      {(await listJobs(actor)).length > 0 && <TapLink href="/desk/jobs">{t('job.seeJobs')}</TapLink>}
    </>
  )
})

function RulesetCard({ view, rights, waiting, cases, flagged, unresolvedCitations, stuck }: DeskEntry): ReactNode {
  const { slug } = view
  const roles = [...rights.roles, ...(rights.admin ? ['admin'] : [])].map((role) => t('members.role', { role }))
  return (
    <Card aria-label={view.settings.title}>
      <div>
        <h2>
          <a href={deskPaths.ruleset(slug)}>{view.settings.title}</a>
        </h2>
        <Muted>
          {t('count.currentRulings', { count: countCurrent(view) })} ·{' '}
          {t('desk.yourRoles', { count: roles.length, roles: listed(roles) })}
          {rights.roles.length === 0 && <>. {rich('desk.draftVoteHere', { link: linkTo('/desk/members') })}</>}
        </Muted>
      </div>
      {waiting.length +
        cases.total +
        flagged.count +
        unresolvedCitations +
        stuck.destinations +
        Number(stuck.isMailbox) ===
      0 ? (
        <p>
          {view.rulings.size === 0 && may(rights, 'draft') ? t('desk.importYourFaqDraft') : t('desk.nothingWaitsYou')}
        </p>
      ) : (
        <RowList>
          {waiting.map((row) => (
            <ProposalRow key={row.number} ruleset={slug} row={row} task={t(`deskTask.${row.task}`)} />
          ))}
          {cases.items.map((row) => (
            <CaseRow key={row.number} ruleset={slug} row={row} />
          ))}
          {cases.total > cases.items.length && (
            <li>
              <a href={deskPaths.cases(slug)}>
                {t('count.moreOpenCases', { count: cases.total - cases.items.length })}
              </a>
            </li>
          )}
          {flagged.count > 0 && (
            <li>
              <a href={withQuery(deskPaths.flags(slug), { kind: 'flag' })}>
                {t('desk.rulingsFlaggedReview', { count: flagged.count })}
              </a>
              <Muted>{rich('desk.firstFlagged', { ago: <Ago time={flagged.since} /> })}</Muted>
            </li>
          )}
          {stuck.destinations > 0 && (
            <li>
              <a href={deskPaths.destinations(slug)}>{t('desk.stuckDestinations', { count: stuck.destinations })}</a>
            </li>
          )}
          {stuck.isMailbox && (
            <li>
              <a href={deskPaths.mailbox(slug)}>{t('desk.stuckMailbox')}</a>
            </li>
          )}
          {unresolvedCitations > 0 && (
            <li>
              <a href={`${deskPaths.register(slug, 'publications')}#unresolved`}>
                {t('desk.unknownSpellings', { count: unresolvedCitations })}
              </a>
            </li>
          )}
        </RowList>
      )}
      <Cluster>
        {may(rights, 'file-note') && (
          <LinkButton
            look={rights.roles.includes('referee') ? 'primary' : 'button'}
            href={`${deskPaths.cases(slug)}/new`}
          >
            {t('desk.logADispute')}
          </LinkButton>
        )}
        <StartButton view={view} rights={rights} change={{ kind: 'create' }}>
          {t('desk.newRuling')}
        </StartButton>
        {may(rights, 'draft') && view.rulings.size > 0 && (
          <LinkButton href={deskPaths.rulings(slug)}>{t('desk.changeARuling')}</LinkButton>
        )}
        {may(rights, 'preview-import') && <LinkButton href={deskPaths.import(slug)}>{t('desk.import')}</LinkButton>}

        {view.isSample && rights.admin && (
          <ActionButton action={removeSampleAction} look="danger" confirm={t('desk.removeSampleRuleset')}>
            {t('desk.removeTheSample')}
          </ActionButton>
        )}
      </Cluster>
      <Cluster>
        {may(rights, 'read-proposals') && <TapLink href={deskPaths.ruleset(slug)}>{t('desk.proposals')}</TapLink>}
        {may(rights, 'read-cases') && <TapLink href={deskPaths.cases(slug)}>{t('desk.cases')}</TapLink>}
        {may(rights, 'read-evidence') && <TapLink href={deskPaths.evidence(slug)}>{t('desk.evidence')}</TapLink>}
        <TapLink href={paths.faq(slug)}>{t('desk.readTheFaq')}</TapLink>
      </Cluster>
    </Card>
  )
}

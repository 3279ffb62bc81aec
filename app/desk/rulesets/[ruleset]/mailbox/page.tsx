import { CircleAlert, CircleCheck, CirclePause, Clock } from 'lucide-react'
import type { ReactNode } from 'react'
import { Ago, timeOfDay } from '@/components/ui/ago'
import { Badge, type BadgeStyle } from '@/components/ui/badge'
import { ActionButton } from '@/components/ui/form'
import { Card, Cluster, Disclosure, FactLine, Heading, Lines, Narrow } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { rich } from '@/components/ui/rich'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { MailboxStatus } from '@/lib/domain/evidence/mailbox'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { readMailbox } from '@/lib/server/mailbox/keep-mailbox'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../desk-page'
import { KeepFresh } from '../keep-fresh'
import { fetchMailAction, pauseMailboxAction, removeMailboxAction } from './actions'
import { MailboxForm } from './mailbox-form'

export const generateMetadata = titled('desk.mailbox')

const LOOKS: Record<MailboxStatus['state'], BadgeStyle> = {
  working: { tone: 'good', icon: CircleCheck },
  waiting: { tone: 'info', icon: Clock },
  failing: { tone: 'bad', icon: CircleAlert },
  paused: { icon: CirclePause },
  noSecret: { tone: 'warn', icon: CirclePause },
}

export default rulesetPage('fetch-mail', async ({ actor, rights, ruleset }) => {
  const mailbox = await readMailbox(actor, { ruleset })
  const isAdmin = may(rights, 'connect')
  const form = <MailboxForm ruleset={ruleset} saved={mailbox} />
  return (
    <Narrow>
      <Heading title={t('desk.mailbox')}>{t('mailbox.lead')}</Heading>
      {mailbox && <MailboxCard ruleset={ruleset} mailbox={mailbox} isAdmin={isAdmin} />}
      {!mailbox && (isAdmin ? form : <p>{t('mailbox.adminConnects')}</p>)}
      {mailbox && isAdmin && (
        <Disclosure summary={t('destination.change')} open={mailbox.state === 'noSecret'}>
          {form}
        </Disclosure>
      )}
    </Narrow>
  )
})

function MailboxCard({
  ruleset,
  mailbox,
  isAdmin,
}: {
  ruleset: string
  mailbox: MailboxStatus
  isAdmin: boolean
}): ReactNode {
  const { settings, state, isFetching, reachedAt, lastError, added, skipped } = mailbox
  const isPaused = state === 'paused' || state === 'noSecret'
  return (
    <Card title={`${settings.folder} · ${settings.host}`}>
      <FactLine>
        <Badge {...LOOKS[state]}>{t(`mailboxState.${state}`)}</Badge>
        {isFetching && <span>{t('mailbox.fetching')}</span>}
        {reachedAt && <span>{rich('mailbox.lastRead', { ago: <Ago time={reachedAt} /> })}</span>}
      </FactLine>
      {isFetching && <KeepFresh />}
      <p>{t('mailbox.broughtIn', { count: added })}</p>
      {state === 'noSecret' && <p>{t('outgoing.needsSecret')}</p>}
      {lastError && (
        <Notice tone="warn" title={t('destination.lastTryFailed')}>
          <p>{lastError}</p>
        </Notice>
      )}
      {skipped.length > 0 && (
        <Notice tone="warn" title={t('mailbox.leftOut')}>
          <Lines>
            {skipped
              .map(({ arrivedAt, reason }) => `${describeDate(arrivedAt)}, ${timeOfDay(arrivedAt)} UTC: ${reason}`)
              .join('\n')}
          </Lines>
        </Notice>
      )}
      <Cluster>
        {!isPaused && <ActionButton action={fetchMailAction.bind(null, ruleset)}>{t('mailbox.fetchNow')}</ActionButton>}
        {isAdmin && state !== 'noSecret' && (
          <ActionButton action={pauseMailboxAction.bind(null, ruleset, !isPaused)}>
            {isPaused ? t('destination.resume') : t('destination.pause')}
          </ActionButton>
        )}
        {isAdmin && (
          <ActionButton
            action={removeMailboxAction.bind(null, ruleset)}
            look="danger"
            confirm={t('mailbox.confirmRemove')}
          >
            {t('mailbox.disconnect')}
          </ActionButton>
        )}
      </Cluster>
    </Card>
  )
}

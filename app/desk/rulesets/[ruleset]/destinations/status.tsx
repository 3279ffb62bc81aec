import { CircleAlert, CircleCheck, CircleHelp, CirclePause, Clock, Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { Ago } from '@/components/ui/ago'
import { Badge, type BadgeStyle } from '@/components/ui/badge'
import { ActionButton } from '@/components/ui/form'
import { Cluster, FactLine, Muted, RowItem, RowList, TapLink } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { rich } from '@/components/ui/rich'
import { describeSettings } from '@/lib/domain/destinations/settings'
import { type DestinationStatus, describeState } from '@/lib/domain/destinations/status'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { KeepFresh } from '../keep-fresh'
import { sendNowAction } from './actions'

const LOOKS: Record<DestinationStatus['state'], BadgeStyle> = {
  current: { tone: 'good', icon: CircleCheck },
  behind: { tone: 'warn', icon: Clock },
  unsent: { tone: 'warn', icon: Clock },
  unsure: { tone: 'warn', icon: CircleHelp },
  edited: { tone: 'bad', icon: CircleAlert },
  paused: { icon: CirclePause },
  noSecret: { tone: 'warn', icon: CirclePause },
  private: { icon: Lock },
  noRelease: { tone: 'info', icon: Clock },
}

/** While a delivery waits for its next try. */
const SLOW_REFRESH_MS = 10_000

export function DestinationList({ view, destinations }: { view: View; destinations: DestinationStatus[] }): ReactNode {
  return (
    <>
      <RowList>
        {destinations.map((destination) => (
          <RowItem key={destination.id} aria-label={destination.name}>
            <strong>
              <a href={deskPaths.destination(view.slug, destination.id)}>{destination.name}</a>
            </strong>
            <Standing view={view} destination={destination} isInList />
          </RowItem>
        ))}
      </RowList>
      <Following destinations={destinations} />
    </>
  )
}

/** Keeps the page in step while any of these has a delivery to come. */
export function Following({ destinations }: { destinations: DestinationStatus[] }): ReactNode {
  if (destinations.some(({ isSending }) => isSending)) return <KeepFresh />
  return destinations.some(({ nextTry }) => nextTry) && <KeepFresh everyMs={SLOW_REFRESH_MS} />
}

/** How a destination stands, and what any member can do about it. */
export function Standing({
  view,
  destination,
  isInList,
}: {
  view: View
  destination: DestinationStatus
  isInList?: boolean
}): ReactNode {
  const { id, name, settings, state, sequence, isSending, nextTry, lastError, reachedAt } = destination
  const page = deskPaths.destination(view.slug, id)
  const isBehind = state === 'behind' || state === 'unsent'
  const canSend = isBehind || (settings.kind === 'git' && ['current', 'unsure', 'edited'].includes(state))
  const waitsForRelease = state === 'current' && settings.trigger === 'release' && (sequence ?? 0) < view.sequence
  const minutes = nextTry ? Math.ceil((Date.parse(nextTry) - Date.now()) / 60_000) : 0
  return (
    <>
      <FactLine>
        <Badge {...LOOKS[state]}>{describeState(destination)}</Badge>
        {isSending && <span>{t('destination.sending')}</span>}
        {nextTry && <span>{t('destination.nextTry', { minutes })}</span>}
        {reachedAt && <span>{rich('destination.lastAnswered', { ago: <Ago time={reachedAt} /> })}</span>}
      </FactLine>
      <Muted>
        {describeSettings(view, settings).join(' · ')}
        {waitsForRelease && `. ${t('destination.laterWithRelease')}`}
      </Muted>
      {lastError && (
        <Notice tone="warn" title={t('destination.lastTryFailed')}>
          <p>{lastError}</p>
        </Notice>
      )}
      <Cluster>
        {canSend && (
          <ActionButton
            action={sendNowAction.bind(null, { ruleset: view.slug, destination: id })}
            aria-label={`${t('destination.sendNow')}: ${name}`}
          >
            {t('destination.sendNow')}
          </ActionButton>
        )}
        {state === 'edited' && isInList && <TapLink href={`${page}#edits`}>{t('destination.seeTheEdits')}</TapLink>}
        <TapLink href={`${page}?preview=1#preview`} aria-label={`${t('desk.preview')}: ${name}`}>
          {t('desk.preview')}
        </TapLink>
      </Cluster>
    </>
  )
}

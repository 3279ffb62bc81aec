import type { ReactNode } from 'react'
import { ActionButton } from '@/components/ui/form'
import { Card, Muted, RowList, SpreadItem } from '@/components/ui/layout'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { Release } from '@/lib/domain/ledger/entry'
import { t } from '@/lib/domain/messages/message'
import { withholdAction } from './actions'

interface Props {
  ruleset: string
  /** The releases that hold a redacted name. */
  releases: Release[]
  mayWithhold: boolean
}

export function Withholding({ ruleset, releases, mayWithhold }: Props): ReactNode {
  if (releases.length === 0) return null
  return (
    <Card id="withhold" title={t('release.releasesHoldRedacted')} isLandmark>
      <Muted>{t('release.releaseNeverChanges')}</Muted>
      <RowList>
        {releases.map(({ id, name, withheldAt }) => (
          <SpreadItem key={id}>
            <span>
              <strong>{name}</strong>:{' '}
              {withheldAt
                ? t('release.withheldSince', { date: describeDate(withheldAt) })
                : t('release.anyoneCanDownload')}
            </span>
            {mayWithhold && (
              <ActionButton
                action={withholdAction.bind(null, ruleset, id, !withheldAt)}
                confirm={withheldAt ? t('release.offerAgainName', { name }) : t('release.withholdDownload', { name })}
              >
                {withheldAt ? t('release.offerItAgain') : t('release.withholdTheDownload')}
              </ActionButton>
            )}
          </SpreadItem>
        ))}
      </RowList>
    </Card>
  )
}

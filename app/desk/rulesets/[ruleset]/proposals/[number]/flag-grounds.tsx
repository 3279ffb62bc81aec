import type { ReactNode } from 'react'
import { CauseLine } from '@/components/review/cause'
import { ChangedGround } from '@/components/review/changed-ground'
import { ErratumLink, ErratumWording } from '@/components/review/erratum-parts'
import { Disclosure, TightStack } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { causeKey } from '@/lib/domain/ledger/review-cause'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { Flag } from '@/lib/domain/review/flags'

interface Props {
  view: View
  title: string
  flags: readonly Flag[]
  /** The id of what is to supersede the ruling. An erratum is shown too. */
  successor?: string
}

/** Why a ruling is flagged, with the errata to read in place. */
export function FlagGrounds({ view, title, flags, successor = '' }: Props): ReactNode {
  const errata = [...new Set([successor, ...flags.map(({ cause }) => cause.id)])].flatMap(
    (id) => view.errata.get(id) ?? [],
  )
  return (
    <>
      {flags.length > 0 && (
        <Notice title={title}>
          {flags.map(({ cause }) => (
            <CauseLine key={causeKey(cause)} view={view} cause={cause} />
          ))}
        </Notice>
      )}
      {flags.map((flag) => (
        <ChangedGround key={causeKey(flag.cause)} view={view} flag={flag} />
      ))}
      {errata.map((erratum) => (
        <Disclosure key={erratum.id} summary={t('proposal.readErratum', { id: erratum.id })}>
          <TightStack>
            <ErratumLink view={view} erratum={erratum} />
            <ErratumWording view={view} erratum={erratum} as="p" />
          </TightStack>
        </Disclosure>
      ))}
    </>
  )
}

import type { ReactNode } from 'react'
import { ActionButton } from '@/components/ui/form'
import { warningBeforeDraft } from '@/lib/domain/council/blockers'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { Rights } from '@/lib/domain/permissions'
import { type DraftSource, draftAction } from './actions'

export function DraftButton({ view, rights, from }: { view: View; rights: Rights; from: DraftSource }): ReactNode {
  const warning = warningBeforeDraft(rights, view.settings.policy)
  return (
    <ActionButton
      action={draftAction.bind(null, view.slug, from)}
      look={from.ruling ? 'quiet' : 'primary'}
      confirm={warning}
    >
      {from.ruling ? t('cases.amend', { ruling: from.ruling }) : t('cases.draftRulingFrom')}
    </ActionButton>
  )
}

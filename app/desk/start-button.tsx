import type { ReactNode } from 'react'
import type { Look } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/form'
import { warningBeforeDraft } from '@/lib/domain/council/blockers'
import type { ChangeRequest } from '@/lib/domain/council/request'
import type { View } from '@/lib/domain/ledger/view'
import { may, type Rights } from '@/lib/domain/permissions'
import { startProposalAction } from './rulesets/[ruleset]/actions'

interface Props {
  view: View
  rights: Rights
  change: ChangeRequest
  look?: Look
  children: ReactNode
}

/** Starts a draft, for those who may. A council member is warned first. */
export function StartButton({ view, rights, change, look, children }: Props): ReactNode {
  if (!may(rights, 'draft')) return null
  const warning = warningBeforeDraft(rights, view.settings.policy)
  return (
    <ActionButton action={startProposalAction.bind(null, view.slug, [change])} look={look} confirm={warning}>
      {children}
    </ActionButton>
  )
}

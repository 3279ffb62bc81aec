import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { Notice } from '@/components/ui/notice'
import { linkTo, rich } from '@/components/ui/rich'
import type { DraftedTranslation } from '@/lib/server/drafting/save-translation'

/** Says where the translation that was just saved is. It is not published yet. */
export function SavedNotice({
  ruleset,
  saved: { change, proposal },
}: {
  ruleset: string
  saved: DraftedTranslation
}): ReactNode {
  return (
    <Notice tone="good" role="status">
      <p>
        {rich('translation.savedIn', {
          id: change.id,
          number: proposal.number,
          link: linkTo(deskPaths.proposal(ruleset, proposal.number)),
        })}
      </p>
    </Notice>
  )
}

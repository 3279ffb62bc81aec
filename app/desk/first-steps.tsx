import type { ReactNode } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { Notice } from '@/components/ui/notice'
import { counted } from '@/lib/domain/text'
import type { DeskEntry } from '@/lib/server/desk/read-desk'

/** For an admin: what the club's own rulesets still lack before the council can work. */
export function FirstSteps({ entries }: { entries: DeskEntry[] }): ReactNode {
  const own = entries.filter(({ view }) => !view.isSample)
  const steps = own.flatMap(stepsFor)
  if (own.length > 0 && steps.length === 0) return null
  return (
    <Notice title="Next steps">
      {own.length === 0 ? (
        <p>
          Start by <a href="/desk/new-ruleset">creating a ruleset</a> for your game. Then import your FAQ, and invite
          the council.
        </p>
      ) : (
        steps.map(({ href, action, why }) => (
          <p key={href}>
            <a href={href}>{action}</a>: {why}
          </p>
        ))
      )}
    </Notice>
  )
}

function stepsFor({
  view: { slug, rulings, settings },
  council,
}: DeskEntry): Record<'href' | 'action' | 'why', string>[] {
  const { title, policy } = settings
  return [
    rulings.size === 0 && {
      href: deskPaths.import(slug),
      action: 'Import your FAQ',
      why: `${title} has no rulings yet.`,
    },
    council < policy.quorum && {
      href: withQuery('/desk/members', { ruleset: slug }),
      action: 'Invite the council',
      why: `a change to ${title} needs ${counted(policy.quorum, 'approval')}, and its council has ${counted(council, 'member')}, counting those invited.`,
    },
  ].filter((step) => step !== false)
}

import type { ReactNode } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { Notice } from '@/components/ui/notice'
import { linkTo, rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import type { DeskEntry } from '@/lib/server/desk/read-desk'

/** For an admin: what the club's own rulesets still lack before the council can work. */
export function FirstSteps({ entries }: { entries: DeskEntry[] }): ReactNode {
  const real = entries.filter(({ view }) => !view.isSample)
  const steps = real.flatMap(stepsFor)
  if (real.length > 0 && steps.length === 0) return null
  return (
    <Notice title={t('desk.nextSteps')}>
      {real.length === 0 ? (
        <p>{rich('desk.startCreatingRuleset', { link: linkTo('/desk/new-ruleset') })}</p>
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
      action: t('desk.importYourFaq'),
      why: t('desk.noRulingsYet', { title }),
    },
    council < policy.quorum && {
      href: withQuery('/desk/members', { ruleset: slug }),
      action: t('desk.inviteTheCouncil'),
      why: t('desk.changeNeedsApprovals', { title, count: policy.quorum, members: council }),
    },
  ].filter((step) => step !== false)
}

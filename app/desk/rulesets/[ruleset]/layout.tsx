import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { TapLink } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { requireMember } from '@/lib/web/auth/session'
import { attempt } from '@/lib/web/forms/action'
import { partsFor } from './navigation'
import styles from './ruleset.module.css'
import { RulesetTabs } from './ruleset-tabs'

interface Props {
  params: Promise<{ ruleset: string }>
  children: ReactNode
}

export default async function RulesetLayout({ params, children }: Props): Promise<ReactNode> {
  const { actor } = await requireMember()
  const opened = await attempt(async () => openRuleset(actor, (await params).ruleset, 'enter'))
  // The page is refused as well, and says why.
  if (!opened.ok) return children

  const { view, rights } = opened.value
  const { slug } = view
  return (
    <>
      <div>
        <div className={styles.title}>
          <p className={layout.label}>{view.settings.title}</p>
          <TapLink href={paths.faq(slug)}>{t('desk.publicFaq')}</TapLink>
        </div>
        <RulesetTabs parts={partsFor(view, rights)} />
      </div>
      {children}
    </>
  )
}

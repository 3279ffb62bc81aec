import type { ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import layout from '@/components/ui/layout.module.css'
import { may } from '@/lib/domain/permissions'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { attempt } from '@/lib/web/action'
import { requireMember } from '@/lib/web/session'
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
  const isStaff = may(rights, 'read-proposals')
  const tabs = [
    isStaff && { label: 'Proposals', href: deskPaths.ruleset(slug) },
    may(rights, 'read-cases') && { label: 'Cases', href: deskPaths.cases(slug) },
    may(rights, 'read-evidence') && { label: 'Evidence', href: deskPaths.evidence(slug) },
    may(rights, 'read-library') && { label: 'Library', href: deskPaths.library(slug) },
    isStaff && { label: 'Rulings', href: deskPaths.rulings(slug) },
    isStaff && { label: 'Review', href: deskPaths.flags(slug) },
    isStaff && { label: 'Releases', href: deskPaths.releases(slug) },
    isStaff && { label: 'Events', href: deskPaths.events(slug) },
    isStaff && { label: 'Builder', href: deskPaths.catalogues(slug) },
    may(rights, 'preview-import') && { label: 'Import', href: deskPaths.import(slug) },
    isStaff && { label: 'Export', href: deskPaths.export(slug) },
    may(rights, 'edit-register') && { label: 'Register', href: `${deskPaths.ruleset(slug)}/register` },
    isStaff && { label: 'Settings', href: deskPaths.settings(slug) },
  ]
  return (
    <>
      <div>
        <div className={layout.spread}>
          <p className={layout.label}>{view.settings.title}</p>
          <a className={layout.tap} href={paths.faq(slug)}>
            Public FAQ
          </a>
        </div>
        <RulesetTabs tabs={tabs.filter((tab) => tab !== false)} />
      </div>
      {children}
    </>
  )
}

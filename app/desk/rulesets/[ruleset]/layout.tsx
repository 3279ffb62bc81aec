import { Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { PictureUploads } from '@/components/richtext/picture-upload'
import { Badge } from '@/components/ui/badge'
import { Cluster, TapLink } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { requireMember } from '@/lib/web/auth/session'
import { attempt } from '@/lib/web/forms/action'
import { uploadPictureAction } from './actions'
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
      <div className={styles.head}>
        <div className={styles.title}>
          <p className={layout.label}>{view.settings.title}</p>
          <Cluster>
            {view.isPrivate && may(rights, 'read-proposals') && (
              <TapLink href={deskPaths.settings(slug)}>
                <Badge tone="warn" icon={Lock}>
                  {t('reader.private')}
                </Badge>
              </TapLink>
            )}
            <TapLink href={paths.faq(slug)}>{view.isPrivate ? t('desk.previewFaq') : t('desk.publicFaq')}</TapLink>
          </Cluster>
        </div>
        <RulesetTabs parts={partsFor(view, rights)} />
      </div>
      <PictureUploads action={uploadPictureAction.bind(null, slug)}>{children}</PictureUploads>
    </>
  )
}

import { History, PencilLine } from 'lucide-react'
import type { ReactNode } from 'react'
import { deskPaths, paths, pathsIn } from '@/components/paths'
import { Answer, Question, RulingMeta, Sources } from '@/components/rulings/ruling-parts'
import { LinkButton } from '@/components/ui/button'
import { CopyButton } from '@/components/ui/copy-button'
import layout from '@/components/ui/layout.module.css'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { findItem } from '@/lib/domain/register/lookup'
import { sectionPath } from '@/lib/domain/register/sections'
import { describeDate } from '@/lib/domain/rulings/labels'
import { rulingHistory } from '@/lib/server/published/history'
import { found } from '@/lib/web/page'
import { Crumbs } from '../../crumbs'
import { RulesetFrame } from '../../ruleset-frame'
import { bannerFor } from './banner'
import { Facts } from './facts'
import { CitedErrata, Related } from './related'
import styles from './ruling-page.module.css'

export async function RulingPage({
  view,
  ruling,
  revision,
}: {
  view: View
  ruling: Ruling
  revision: number
}): Promise<ReactNode> {
  const { id } = ruling
  const history = await rulingHistory(view, ruling)
  const event = await found(() => history.find((other) => other.revision?.number === revision))
  const content = (revision !== ruling.revision && event.revision?.content) || ruling.content
  const authority = findItem(view.register.authorities, content.authority)
  const citation = `${authority?.name}, ${id}, revision ${revision} (${describeDate(event.recordedAt)}).`

  return (
    <RulesetFrame view={view} narrow today={paths.ruling(id)} banner={bannerFor(view, ruling, revision)}>
      <article className={layout.stack}>
        <Crumbs view={view} path={sectionPath(view.register, content.sections[0] ?? '')} />
        <Question as="h1">{content.question ?? `Ruling ${id}`}</Question>
        <RulingMeta view={view} id={id} content={content} />
        <Answer view={view} content={content} />
        <div className={styles.tools}>
          <LinkButton look="quiet" href={paths.history(id)}>
            <History size={17} aria-hidden /> History
          </LinkButton>
          <LinkButton look="quiet" href={deskPaths.ruling(view.slug, id)} rel="nofollow">
            <PencilLine size={17} aria-hidden /> Members: propose a change
          </LinkButton>
          <CopyButton
            label="Copy link"
            path={revision === ruling.revision ? pathsIn(view).ruling(id) : paths.revision(id, revision)}
          />
          <CopyButton label="Copy citation" text={citation} path={paths.revision(id, revision)} />
        </div>
        <section className={styles.part}>
          <h2 className={layout.label}>Sources</h2>
          <Sources view={view} content={content} />
        </section>
        <CitedErrata view={view} content={content} />
        <section className={styles.part}>
          <h2 className={layout.label}>Record</h2>
          <Facts view={view} ruling={ruling} content={content} event={event} />
        </section>
      </article>
      <Related view={view} id={id} content={content} />
    </RulesetFrame>
  )
}

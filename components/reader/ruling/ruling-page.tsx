import { History, PencilLine } from 'lucide-react'
import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { findItem } from '@/lib/domain/register/lookup'
import { sectionPath } from '@/lib/domain/register/sections'
import { isHouseRule } from '@/lib/domain/rulings/ids'
import type { HistoryEvent } from '@/lib/server/published/history'
import { deskPaths, paths, pathsIn, type Query } from '../../paths'
import { FiledUnder } from '../../rulings/filed-under'
import { RulingHeading } from '../../rulings/ruling-heading'
import { Answer, RulingMeta } from '../../rulings/ruling-parts'
import { Sources } from '../../rulings/sources'
import { termLinksIn } from '../../rulings/text-links'
import { LinkButton } from '../../ui/button'
import layout from '../../ui/layout.module.css'
import { CopyEmbed, CopyLink } from '../copy-link'
import { Crumbs } from '../crumbs'
import { FaqData } from '../faq-data'
import { RulesetFrame } from '../ruleset-frame'
import { bannerFor } from './banner'
import { Facts } from './facts'
import { Calculator, ListChecks } from './mechanics'
import { PreviousAndNext } from './neighbours'
import { Related, RulingErrata } from './related'
import styles from './ruling-page.module.css'

interface Props {
  view: View
  ruling: Ruling
  /** The event that published the revision to show. Without it, as in a copy, that is the latest. */
  event?: HistoryEvent
  query?: Query
  editions?: { view: View; ruling: Ruling }[]
}

export function RulingPage({ view, ruling, event, editions = [], query = {} }: Props): ReactNode {
  const { id } = ruling
  const revision = event?.revision?.number ?? ruling.revision
  const isLatest = revision === ruling.revision
  const content = isLatest ? ruling.content : (event?.revision?.content ?? ruling.content)
  const authority = findItem(view.register.authorities, content.authority)
  const isHouse = isHouseRule(id)

  return (
    <RulesetFrame
      view={view}
      narrow
      today={isHouse ? undefined : paths.ruling(id)}
      banner={bannerFor(view, ruling, revision)}
    >
      <article className={layout.stack}>
        <Crumbs view={view} path={sectionPath(view.register, content.sections[0] ?? '')} />
        <FiledUnder view={view} content={content} />
        <RulingHeading
          view={view}
          content={content}
          as="h1"
          fallback={t('ruling.heading', { isHouseRule: isHouse, id })}
        />
        <RulingMeta view={view} id={id} content={content} isAlone />
        <Answer view={view} content={content} links={termLinksIn(view, { ruling: id })} isAlone />
        {content.decision && (
          <section className={styles.part}>
            <h2 className={layout.label}>{t('reader.workItOut')}</h2>
            <Calculator view={view} decision={content.decision} query={query} />
          </section>
        )}
        {content.constraints && (
          <section className={styles.part}>
            <h2 className={layout.label}>{t('reader.armyList')}</h2>
            <ListChecks view={view} constraints={content.constraints} />
          </section>
        )}
        {event && (
          <div className={styles.tools}>
            <LinkButton look="quiet" href={paths.history(id)}>
              <Icon shape={History} size={17} /> {view.past ? t('reader.historyUpToday') : t('reader.history')}
            </LinkButton>
            <CopyLink
              label={t('reader.copyLink')}
              path={isLatest ? pathsIn(view).ruling(id) : paths.revision(id, revision)}
            />
            <CopyLink
              label={t('reader.copyCitation')}
              pattern={`${t('reader.citation', { authority: authority?.name, id, revision, date: describeDate(event.recordedAt) })} %s`}
              path={paths.revision(id, revision)}
            />
            <CopyEmbed path={pathsIn(view).embeddedRuling(id)} title={t('reader.rulingWithId', { id })} />
            <LinkButton look="quiet" href={deskPaths.ruling(view.slug, id)} rel="nofollow">
              <Icon shape={PencilLine} size={17} /> {t('reader.membersProposeChange')}
            </LinkButton>
          </div>
        )}
        {!isHouse && (
          <>
            <section className={styles.part}>
              <h2 className={layout.label}>{t('reader.sources')}</h2>
              <Sources view={view} id={id} content={content} />
            </section>
            <RulingErrata view={view} id={id} content={content} />
            <section className={styles.part}>
              <h2 className={layout.label}>{t('reader.record')}</h2>
              <Facts view={view} ruling={ruling} content={content} event={event} />
            </section>
          </>
        )}
      </article>
      {!isHouse && <Related view={view} id={id} content={content} editions={editions} />}
      {isLatest && <PreviousAndNext view={view} ruling={ruling} />}
      {isLatest && <FaqData view={view} rulings={[ruling]} />}
    </RulesetFrame>
  )
}

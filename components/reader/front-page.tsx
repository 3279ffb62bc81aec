import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { HOUSE } from '@/lib/domain/events/pack-view'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { countSections, listFaq } from '@/lib/domain/precedent/listings'
import { latestChanges, type News } from '@/lib/domain/precedent/news'
import type { Authority } from '@/lib/domain/register/items'
import { pathsIn, withQuery } from '../paths'
import { Caption, Name } from '../rulings/as-read'
import { Muted, RowItem, RowList, TapLink } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { Entry } from './entry'
import styles from './front.module.css'

/** As many as leave the sections within reach on a phone. */
const MAX_NEWS = 4
/** With more sections, the front page has only the top level, or that many of it. */
const MAX_SECTIONS = 120
/** A longer question is cut, since it is only a way to its ruling here. */
const MAX_CAPTION = 150

interface Props {
  view: View
  authority: Authority | undefined
}

/** What follows the search on a FAQ's front page: an event's house rules or else what is new, then the sections. */
export function FrontContents({ view, authority }: Props): ReactNode {
  const count = new Set(listFaq(view, { authority }).map(({ ruling }) => ruling)).size
  return (
    <>
      {view.past?.pack ? <HouseRules view={view} /> : <WhatIsNew view={view} authority={authority} />}
      <Sections view={view} authority={authority} />
      <TapLink href={withQuery(pathsIn(view).faq(view.slug), { authority: authority?.id, all: 1 })}>
        {t('reader.readAllInOrder', { count })}
      </TapLink>
    </>
  )
}

function HouseRules({ view }: { view: View }): ReactNode {
  const section = view.register.sections.get(HOUSE)
  if (!section) return null
  return (
    <section className={layout.measure}>
      <h2>{section.name}</h2>
      {listFaq(view, { section }).map(({ ruling }) => (
        <Entry key={ruling.id} view={view} ruling={ruling} />
      ))}
    </section>
  )
}

function WhatIsNew({ view, authority }: Props): ReactNode {
  const news = latestChanges(view, authority, MAX_NEWS)
  if (news.length === 0) return null
  return (
    <section className={`${layout.tight} ${styles.news}`}>
      <h2>{t('reader.whatIsNew')}</h2>
      <RowList>
        {news.map((item) => (
          <RowItem key={item.kind === 'adopted' ? item.at : item.subject.id}>
            <NewsItem view={view} item={item} />
          </RowItem>
        ))}
      </RowList>
    </section>
  )
}

function NewsItem({ view, item }: { view: View; item: News }): ReactNode {
  const date = describeDate(item.at)
  if (item.kind === 'adopted')
    return <p>{t('reader.adoptedOn', { rulings: item.rulings, errata: item.errata, date })}</p>
  const { id } = item.subject
  return (
    <>
      <a href={pathsIn(view)[item.kind === 'erratum' ? 'erratum' : 'ruling'](id)}>
        <Caption view={view} of={item.kind === 'erratum' ? item.subject : item.subject.content} max={MAX_CAPTION} />
      </a>
      <Muted>{t('reader.newsLine', { kind: item.kind, date, id })}</Muted>
    </>
  )
}

function Sections({ view, authority }: Props): ReactNode {
  const all = countSections(view, authority).filter(({ count, section }) => count > 0 && section.id !== HOUSE)
  if (all.length === 0) return null
  const depth = [1, 0].find((most) => all.filter((entry) => entry.depth <= most).length <= MAX_SECTIONS) ?? 0
  const shown = all.filter((entry) => entry.depth <= depth).slice(0, MAX_SECTIONS)
  return (
    <nav aria-label={t('reader.sections')} className={layout.tight}>
      <h2>{t('reader.sections')}</h2>
      <ul className={`${layout.bare} ${styles.sections}`}>
        {shown.map(({ section, depth: level, count }) => (
          <li key={section.id} data-level={level}>
            <a href={withQuery(pathsIn(view).section(view.slug, section.id), { authority: authority?.id })}>
              <Name view={view} of={section} /> <span className={layout.muted}>{count}</span>
            </a>
          </li>
        ))}
      </ul>
      {shown.length < all.length && (
        <TapLink href={pathsIn(view).sections(view.slug)}>{t('reader.allSections', { count: all.length })}</TapLink>
      )}
    </nav>
  )
}

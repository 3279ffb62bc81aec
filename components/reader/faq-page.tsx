import { Fragment, type ReactNode } from 'react'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import { introductionIn, nameIn } from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import { languageName } from '@/lib/domain/messages/languages'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import type { Listing } from '@/lib/domain/precedent/listings'
import { countAuthorities, listFaq } from '@/lib/domain/precedent/listings'
import type { Authority, Section } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { sectionPath } from '@/lib/domain/register/sections'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import type { Query } from '../paths'
import { paths, pathsIn, withQuery } from '../paths'
import { langOf, readersLanguage } from '../reading'
import { Prose } from '../richtext/prose'
import { InLanguage, Name } from '../rulings/as-read'
import { AuthorityTabs } from '../rulings/authority-tabs'
import { Disclosure, Heading, Muted, Stack } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { Pager } from '../ui/pager'
import { linkTo, rich } from '../ui/rich'
import { Crumbs } from './crumbs'
import { Entry } from './entry'
import { EventHeading } from './events/event-heading'
import styles from './faq.module.css'
import { FaqData } from './faq-data'
import { FaqLinks } from './faq-links'
import { FrontContents } from './front-page'
import { RulesetFrame, SampleBadge } from './ruleset-frame'
import { RulingSearch } from './search/form'
import { SectionTree } from './section-tree'

const PAGE_SIZE = 25
/** An introduction of more characters is folded, so that the rulings stay in sight. Chosen by hand. */
const LONG_INTRODUCTION = 900

interface Props {
  view: View
  section?: Section
  query: Query
}

/** A FAQ's front page, or a section's. With `all` or `page` in its query, the front page lists every ruling as a section does. */
export function FaqPage({ view, section, query }: Props): ReactNode {
  const authority = findItem(view.register.authorities, query.authority ?? '')
  const isListing = Boolean(section || query.all || query.page)
  const all = !section && isListing && 1
  const page = pageOf(listFaq(view, { section, authority }), query.page, PAGE_SIZE)
  const here = section ? pathsIn(view).section(view.slug, section.id) : pathsIn(view).faq(view.slug)
  const authorities = countAuthorities(view).map((entry) => entry.authority)
  const shown = authority ?? (authorities.length === 1 ? authorities[0] : undefined)
  const tabs = (authorities.length > 1 || authority) && (
    <AuthorityTabs
      look="scrolling"
      all={authorities}
      current={authority}
      href={(id) => withQuery(here, { authority: id, all })}
      count={(option) => new Set(listFaq(view, { section, authority: option }).map(({ ruling }) => ruling)).size}
    />
  )
  const introduction = authority && page.number === 1 && <Introduction view={view} of={authority} />
  const empty = page.total === 0 && <Empty view={view} isFiltered={Boolean(section || authority)} />
  const credits = (shown ? [shown] : authorities).map((credited) => <Credit key={credited.id} authority={credited} />)

  return (
    <RulesetFrame view={view} isFront={!section} today={section && paths.section(view.slug, section.id)}>
      <div className={styles.top}>
        <FaqHeading view={view} section={section} />
        <RulingSearch view={view} hidden={{ authority: authority?.id }} />
      </div>
      <div id="results" className={styles.results} />
      <FaqLinks view={view} section={section} authority={authority} />
      {isListing ? (
        <div className={styles.body}>
          <FaqData view={view} rulings={page.items.map(({ ruling }) => ruling)} />
          <SectionTree view={view} current={section} authority={authority} />
          <Stack>
            {tabs}
            {introduction}
            {section && page.number === 1 && <Introduction view={view} of={section} />}
            {empty}
            <Listings view={view} listings={page.items} section={section} />
            <Pager page={page} path={here} query={{ authority: authority?.id, all: all ? '1' : undefined }} />
            {credits}
          </Stack>
        </div>
      ) : (
        <div className={layout.loose}>
          {tabs}
          {introduction}
          {empty || <FrontContents view={view} authority={authority} />}
          <div>{credits}</div>
        </div>
      )}
    </RulesetFrame>
  )
}

function Listings({ view, listings, section }: Omit<Props, 'query'> & { listings: Listing[] }): ReactNode {
  return listings.map(({ ruling, path }, index) => {
    const within = path.at(-1)
    const opens = index === 0 || listings[index - 1]?.path.at(-1) !== within
    return (
      <Fragment key={`${within?.id}/${ruling.id}`}>
        {opens && <SectionHeading view={view} path={path} current={section} />}
        <Entry view={view} ruling={ruling} />
      </Fragment>
    )
  })
}

function FaqHeading({ view, section }: { view: View; section?: Section }): ReactNode {
  if (section) {
    const parents = sectionPath(view.register, section.id).slice(0, -1)
    return <Heading title={<Name view={view} of={section} />} above={<Crumbs view={view} path={parents} />} />
  }
  if (view.past?.pack) return <EventHeading view={view} pack={view.past.pack} />
  return (
    <Heading title={view.settings.title} above={view.isSample && <SampleBadge view={view} />}>
      {view.settings.description && (
        <InLanguage language={rulesetLanguage(view)}>{view.settings.description}</InLanguage>
      )}
    </Heading>
  )
}

function SectionHeading({ view, path, current }: { view: View; path: Section[]; current?: Section }): ReactNode {
  const section = path.at(-1)
  if (section ? section === current : view.register.sections.size === 0)
    return <h2 className={layout.hidden}>{t('reader.rulings')}</h2>
  const parents = path.slice(current ? path.indexOf(current) + 1 : 0, -1)
  return (
    <>
      <div className={styles.section}>
        <p className={layout.label}>{parents.map((parent) => nameIn(parent, readersLanguage())).join(' › ')}</p>
        <h2>{section ? <Name view={view} of={section} /> : t('reader.inNoSection')}</h2>
      </div>
      {section && <Introduction view={view} of={section} />}
    </>
  )
}

function Introduction({ view, of }: { view: View; of: Section | Authority }): ReactNode {
  const translated = 'parent' in of ? introductionIn(of, readersLanguage()) : of.introduction
  const original = <Prose text={of.introduction} lang={langOf(rulesetLanguage(view))} />
  const shown =
    translated !== of.introduction ? (
      <>
        <Prose text={translated} />
        <Disclosure summary={t('translation.showOriginal', { language: languageName(rulesetLanguage(view)) })}>
          {original}
        </Disclosure>
      </>
    ) : (
      original
    )
  if (toPlainText(of.introduction).length <= LONG_INTRODUCTION) return shown
  return <Disclosure summary={t('reader.notesOn', { name: nameIn(of, readersLanguage()) })}>{shown}</Disclosure>
}

function Credit({ authority: { name, credit, licence } }: { authority: Authority }): ReactNode {
  if (!credit && !licence) return null
  return (
    <Muted>
      {name}: {[credit, licence && t('reader.licence', { licence })].filter(Boolean).join('. ')}.
    </Muted>
  )
}

function Empty({ view, isFiltered }: { view: View; isFiltered: boolean }): ReactNode {
  if (isFiltered) return <p>{rich('reader.noCurrentRuling', { link: linkTo(pathsIn(view).faq(view.slug)) })}</p>
  if (view.past || view.copy) return <p>{t('reader.noRulingHad')}</p>
  return <p>{rich('reader.noRulingPublished', { link: linkTo('/desk') })}</p>
}

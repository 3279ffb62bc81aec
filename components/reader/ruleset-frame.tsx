import { FlaskConical, Search } from 'lucide-react'
import type { ReactNode } from 'react'
import { packCode } from '@/lib/domain/ledger/pack'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { isWithheld } from '@/lib/domain/releases/release'
import { paths, pathsIn, withQuery } from '../paths'
import { Badge } from '../ui/badge'
import { Frame } from '../ui/frame'
import { Muted } from '../ui/layout'
import { Notice } from '../ui/notice'
import { rich } from '../ui/rich'
import { CopyAge } from './copy-age'
import { PastBanner } from './past-banner'

export interface Banner {
  title: string
  body: ReactNode
}

interface Props {
  view: View
  narrow?: boolean
  /** On the FAQ's front page, whose heading is the ruleset's title already. */
  isFront?: boolean
  /** For a view of the past or of an event: the address of the same page today. */
  today?: string
  /** In a view of the past it becomes part of that banner, since a page has only one. */
  banner?: Banner
  children: ReactNode
}

export function RulesetFrame({
  view,
  narrow,
  isFront,
  today = paths.faq(view.slug),
  banner,
  children,
}: Props): ReactNode {
  const { slug, settings, past, copy } = view
  const timed = pathsIn(view)
  const pack = past?.pack
  const home = pack ? paths.event(packCode(view, pack)) : timed.faq(slug)
  return (
    <Frame
      narrow={narrow}
      brand={isFront && copy?.kind !== 'site' ? undefined : { name: pack?.name ?? settings.title, href: home }}
      links={
        <>
          <a href={timed.publications(slug)}>{t('reader.sources')}</a>
          <a href={timed.search(slug)}>
            <Search size={17} aria-hidden /> {t('reader.search')}
          </a>
        </>
      }
      footer={<Footer view={view} />}
    >
      {!copy && <link rel="alternate" type="application/atom+xml" title={settings.title} href={paths.feed(slug)} />}
      {past && !copy && <meta name="robots" content="noindex, nofollow" />}
      {view.isPrivate && !copy && <Notice title={t('reader.private')}>{t('reader.onlyMembersSee')}</Notice>}
      {copy?.kind === 'saved' && <CopyAge madeAt={copy.madeAt} />}
      {pack && !isFront && (
        <Muted>
          {rich('reader.appliesFromRelease', { link: <a href={home}>{pack.name}</a>, name: past?.release?.name })}{' '}
          {!copy && <a href={today}>{t('reader.leaveTheEvent')}</a>}
        </Muted>
      )}
      {!pack && (
        <PastBanner view={view} today={today}>
          {banner && (
            <>
              <strong>{t('reader.atThatTime', { title: banner.title })}</strong>
              {banner.body}
            </>
          )}
        </PastBanner>
      )}
      {banner && (pack || !past) && (
        <Notice tone="warn" title={banner.title}>
          {banner.body}
        </Notice>
      )}
      {children}
    </Frame>
  )
}

function Footer({ view }: { view: View }): ReactNode {
  const { slug, copy } = view
  const timed = pathsIn(view)
  return (
    <>
      <SampleBadge view={view} />
      {!copy && !view.isPrivate && <a href={paths.ask(slug)}>{t('reader.askTheCouncil')}</a>}
      {copy?.kind !== 'site' && (
        <a href={withQuery(paths.note(slug), { at: view.past?.pack?.name })}>{t('reader.refereesNote')}</a>
      )}
      <a href={timed.terms(slug)}>{t('reader.terms')}</a>
      <a href={timed.errata(slug)}>{t('reader.errata')}</a>
      {copy?.kind !== 'saved' && !isWithheld(view) && (
        <a href={timed.dataset(slug)} download={`${slug}.json`}>
          {t('reader.downloadTheDataset')}
        </a>
      )}
      {copy?.kind === 'site' && <span>{t('reader.staticCopyMade', { madeAt: copy.madeAt.slice(0, 10) })}</span>}
      {copy?.kind === 'saved' && <a href="/">{t('reader.allSaved')}</a>}
      {!copy && (
        <>
          <a href={paths.releases(slug)}>{t('reader.releases')}</a>
          <a href={paths.events(slug)}>{t('reader.events')}</a>
          <a href={paths.ledger(slug)}>{t('reader.ledger')}</a>
          <a href="/api/v1/schema/dataset.json">{t('reader.jsonSchema')}</a>
          <a href="/api/v1/openapi.json">{t('reader.api')}</a>
          <a href="/">{t('reader.allRulesets')}</a>
          <a href="/desk">{t('reader.membersDesk')}</a>
        </>
      )}
    </>
  )
}

export function SampleBadge({ view }: { view: View }): ReactNode {
  return (
    view.isSample && (
      <Badge tone="warn" icon={FlaskConical}>
        {t('reader.sampleInventedGame')}
      </Badge>
    )
  )
}

import { FlaskConical, Search } from 'lucide-react'
import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { packCode } from '@/lib/domain/ledger/pack'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { isWithheld } from '@/lib/domain/releases/release'
import { picturePath } from '@/lib/domain/richtext/pictures'
import { paths, pathsIn, withQuery } from '../paths'
import { Badge } from '../ui/badge'
import { Frame } from '../ui/frame'
import { Muted } from '../ui/layout'
import { Notice } from '../ui/notice'
import { rich } from '../ui/rich'
import { canAsk } from './can-ask'
import { ClubColours } from './club-look'
import { CopyAge } from './copy-age'
import { LanguageLinks } from './language-links'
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
  const { club } = settings
  // An event's name stays in sight when its heading makes room for search results.
  const name = pack?.name ?? (isFront && copy?.kind !== 'site' ? club?.name : settings.title)
  const isOwnPage = isFront && !pack && copy?.kind !== 'site'
  return (
    <Frame
      narrow={narrow}
      brand={{
        name: name || undefined,
        href: isOwnPage ? paths.home() : home,
        logo: club?.picture ? picturePath(club.picture) : undefined,
      }}
      links={
        <>
          <a href={timed.publications(slug)}>{t('reader.sources')}</a>
          <a href={timed.search(slug)}>
            <Icon shape={Search} size={17} /> {t('reader.search')}
          </a>
        </>
      }
      footer={<Footer view={view} />}
    >
      {!copy && <link rel="alternate" type="application/atom+xml" title={settings.title} href={paths.feed(slug)} />}
      <ClubColours club={club} />
      {past && !copy && <meta name="robots" content="noindex, nofollow" />}
      {view.isPrivate && !copy && <Notice title={t('reader.private')}>{t('reader.onlyMembersSee')}</Notice>}
      {copy?.kind === 'saved' && <CopyAge {...copy} />}
      {pack && isFront && <span data-source="event" hidden />}
      {pack && !isFront && (
        <Muted data-source="event">
          {rich('reader.appliesFromRelease', { link: <a href={home}>{pack.name}</a>, name: past?.release?.name })}{' '}
          {copy?.kind === 'saved' && `${t('reader.todayMayDiffer')} `}
          {copy?.kind !== 'site' && (
            <a href={today} hidden={Boolean(copy)} data-when-online>
              {t('reader.leaveTheEvent')}
            </a>
          )}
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
      <LanguageLinks />
      {view.settings.club?.name && <strong>{view.settings.club.name}</strong>}
      {canAsk(view) && <a href={paths.ask(slug)}>{t('reader.askTheCouncil')}</a>}
      {copy?.kind !== 'site' && (
        <a href={withQuery(paths.note(slug), { at: view.past?.pack?.name })}>{t('reader.refereesNote')}</a>
      )}
      <a href={timed.terms(slug)}>{t('reader.terms')}</a>
      <a href={timed.errata(slug)}>{t('reader.errata')}</a>
      {copy?.kind === 'site' && !isWithheld(view) && (
        <a href={timed.dataset(slug)} download={`${slug}.json`}>
          {t('reader.downloadTheDataset')}
        </a>
      )}
      {copy?.kind === 'site' && <span>{t('reader.staticCopyMade', { madeAt: describeDate(copy.madeAt) })}</span>}
      {copy?.kind === 'saved' && <a href={paths.home()}>{t('reader.allSaved')}</a>}
      {!copy && (
        <>
          <a href={paths.releases(slug)}>{t('reader.releases')}</a>
          <a href={paths.events(slug)}>{t('reader.events')}</a>
          <a href={paths.ledger(slug)}>{t('reader.ledger')}</a>
          <a href={timed.data(slug)}>{t('reader.downloadsAndData')}</a>
          <a href={paths.home()}>{t('reader.allRulesets')}</a>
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

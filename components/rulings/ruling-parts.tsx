import { Archive, BadgeCheck, CircleHelp, ExternalLink, House, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { addressIn } from '@/lib/domain/citations/names'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { citationsOf } from '@/lib/domain/precedent/relations'
import type { Publication } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { doubtfulStandings } from '@/lib/domain/register/standing'
import type { Links } from '@/lib/domain/richtext/html'
import { isEmpty, isSafeHref } from '@/lib/domain/richtext/nodes'
import type { Content } from '@/lib/domain/rulings/content'
import { isHouseRule } from '@/lib/domain/rulings/ids'
import { outermostNamings } from '@/lib/domain/terms/recognise'
import { pathsIn, withQuery } from '../paths'
import { Prose } from '../richtext/prose'
import { Badge } from '../ui/badge'
import { Muted, TapLink } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { ReviewBadge, StatusBadge, VerdictBadge } from './badges'
import styles from './ruling.module.css'

interface Props {
  view: View
  content: Content
}

/** Verdict, id and authority, in a line. */
export function RulingMeta({ view, content, id }: Props & { id: string | null }): ReactNode {
  const live = view.rulings.get(id ?? '')
  const isUnderReview = live?.content === content && live.underReview.length > 0
  return (
    <p className={styles.meta}>
      {isHouseRule(id ?? '') && (
        <Badge tone="warn" icon={House}>
          {t('ruling.houseRule')}
        </Badge>
      )}
      <StatusBadge status={content.status} />
      {isUnderReview && <ReviewBadge />}
      <VerdictBadge verdict={content.verdict} isRetired={content.status.state !== 'current'} />
      {id && <span className={styles.id}>{id}</span>}
      <span>{findItem(view.register.authorities, content.authority)?.name}</span>
      {citationsOf(view, content).some(({ publication }) => publication?.official) && (
        <span className={styles.official}>
          <BadgeCheck size={15} aria-hidden /> {t('ruling.citesOfficialSource')}
        </span>
      )}
    </p>
  )
}

export function Question({ as: Tag, children }: { as: 'h1' | 'h2' | 'h3' | 'p'; children: ReactNode }): ReactNode {
  return <Tag className={styles.question}>{children}</Tag>
}

/** Shows a ruling's answer and note. With `linksTerms`, the first use of each term links to its page. */
export function Answer({
  view,
  content,
  linksTerms,
}: Pick<Props, 'content'> & Partial<Props> & { linksTerms?: boolean }): ReactNode {
  const linked = new Set<string>()
  const isFirstUse = (id: string): boolean => !linked.has(id) && Boolean(linked.add(id))
  const links: Links = {
    mention: view && pathsIn(view).ruling,
    terms: (text) =>
      view && linksTerms
        ? outermostNamings(view.register, text)
            .filter(({ term }) => isFirstUse(term.id))
            .map(({ term, start, end }) => ({ start, end, href: pathsIn(view).term(view.slug, term.id) }))
        : [],
  }
  return (
    <>
      <Prose text={content.answer} links={links} />
      {!isEmpty(content.note) && (
        <div className={styles.note}>
          <p className={layout.label}>{t('ruling.archivistsNote')}</p>
          <Prose text={content.note} links={{ mention: links.mention }} />
        </div>
      )}
    </>
  )
}

export function Sources({ view, content }: Props): ReactNode {
  if (content.citations.length === 0) return <Muted>{t('ruling.noSourceGiven')}</Muted>
  return (
    <ul className={styles.sources}>
      {citationsOf(view, content).map(({ text, publication, pages, excerpt }) => (
        <li key={text + excerpt?.id}>
          {publication ? (
            <>
              <TapLink
                href={withQuery(pathsIn(view).publication(view.slug, publication.id), { pages: pages.join(',') })}
              >
                {text}
              </TapLink>
              <PublicationBadges publication={publication} pages={pages} />
            </>
          ) : (
            <>
              <span className={layout.tap}>{text}</span>
              {excerpt ? (
                <Badge icon={Archive}>{t('ruling.fromTheArchive')}</Badge>
              ) : (
                <Badge icon={CircleHelp}>{t('ruling.unresolved')}</Badge>
              )}
            </>
          )}
          <Online text={text} address={addressIn(text) ?? publication?.url} />
          {excerpt?.text && (
            <blockquote className={styles.excerpt}>
              “{excerpt.text}”{excerpt.speaker && <span className={layout.muted}> — {excerpt.speaker}</span>}
            </blockquote>
          )}
        </li>
      ))}
    </ul>
  )
}

function Online({ text, address = '' }: { text: string; address?: string }): ReactNode {
  return (
    isSafeHref(address) && (
      <TapLink href={address} rel="nofollow noopener" aria-label={t('ruling.online', { text })}>
        <ExternalLink size={15} aria-hidden /> {t('ruling.onlineLink')}
      </TapLink>
    )
  )
}

interface PublicationBadgesProps {
  publication: Publication
  pages?: number[]
}

/** Shows whether a publication is official, and any doubtful standing of it or of the given `pages`. */
export function PublicationBadges({ publication, pages = [] }: PublicationBadgesProps): ReactNode {
  return (
    <>
      {publication.official && (
        <Badge tone="info" icon={BadgeCheck}>
          {t('ruling.official')}
        </Badge>
      )}
      {doubtfulStandings(publication, pages).map((standing) => (
        <Badge key={standing} tone="warn" icon={TriangleAlert}>
          {t('ruling.standing', { standing })}
        </Badge>
      ))}
    </>
  )
}

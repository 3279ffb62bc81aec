import { Archive, BadgeCheck, CircleHelp, ExternalLink, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { addressIn } from '@/lib/domain/citations/names'
import type { View } from '@/lib/domain/ledger/view'
import type { Locator } from '@/lib/domain/locator'
import { NOWHERE } from '@/lib/domain/locator'
import { inQuotes, t } from '@/lib/domain/messages/message'
import { remarksOn } from '@/lib/domain/precedent/citation-remarks'
import { citationsOf } from '@/lib/domain/precedent/relations'
import type { Publication } from '@/lib/domain/register/items'
import { doubtfulStandings } from '@/lib/domain/register/standing'
import { isSafeHref } from '@/lib/domain/richtext/nodes'
import type { Content } from '@/lib/domain/rulings/content'
import { placePath } from '../paths'
import { Badge } from '../ui/badge'
import { Muted, TapLink } from '../ui/layout'
import layout from '../ui/layout.module.css'
import styles from './ruling.module.css'

interface Props {
  view: View
  content: Content
  /** The id of its ruling, if it has one. That tells which printing its rule numbers are of. */
  id?: string | null
}

export function Sources({ view, content, id }: Props): ReactNode {
  if (content.citations.length === 0) return <Muted>{t('ruling.noSourceGiven')}</Muted>
  return (
    <ul className={styles.sources}>
      {citationsOf(view, content, view.rulings.get(id ?? '')).map((cited) => {
        const { text, publication, excerpt } = cited
        const remarks = remarksOn(cited)
        return (
          <li key={text + excerpt?.id}>
            {publication ? (
              <>
                <TapLink href={placePath(view, publication.id, cited)}>{text}</TapLink>
                <PublicationBadges publication={publication} locator={cited} />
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
            {remarks.length > 0 && <span className={layout.muted}>{remarks.join(' ')}</span>}
            {excerpt?.text && (
              <blockquote className={styles.excerpt}>
                {inQuotes(excerpt.text)}
                {excerpt.speaker && <span className={layout.muted}> — {excerpt.speaker}</span>}
              </blockquote>
            )}
          </li>
        )
      })}
    </ul>
  )
}

function Online({ text, address = '' }: { text: string; address?: string }): ReactNode {
  return (
    isSafeHref(address) && (
      <TapLink href={address} rel="nofollow noopener" aria-label={t('ruling.online', { text })}>
        <Icon shape={ExternalLink} size={15} /> {t('ruling.onlineLink')}
      </TapLink>
    )
  )
}

interface PublicationBadgesProps {
  publication: Publication
  locator?: Locator
}

/** Shows whether a publication is official, and any doubtful standing of it or of the part that `locator` gives. */
export function PublicationBadges({ publication, locator = NOWHERE }: PublicationBadgesProps): ReactNode {
  return (
    <>
      {publication.official && (
        <Badge tone="info" icon={BadgeCheck}>
          {t('ruling.official')}
        </Badge>
      )}
      {doubtfulStandings(publication, locator).map((standing) => (
        <Badge key={standing} tone="warn" icon={TriangleAlert}>
          {t('ruling.standing', { standing })}
        </Badge>
      ))}
    </>
  )
}

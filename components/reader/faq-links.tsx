import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { packCode } from '@/lib/domain/ledger/pack'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { Authority, Section } from '@/lib/domain/register/items'
import { isWithheld } from '@/lib/domain/releases/release'
import { hasTermTexts } from '@/lib/domain/terms/find-term'
import { paths, pathsIn, withQuery } from '../paths'
import { Button, LinkButton } from '../ui/button'
import layout from '../ui/layout.module.css'
import { canAsk } from './can-ask'
import styles from './faq.module.css'

interface Props {
  view: View
  section?: Section
  authority?: Authority
}

/** What a reader can do with the FAQ, a section or an event, besides reading it. */
export function FaqLinks({ view, section, authority }: Props): ReactNode {
  const { slug, past, copy } = view
  const timed = pathsIn(view)
  const pack = past?.pack
  const isLive = !copy
  const isFront = !section
  const isLiveFront = isLive && isFront
  // Today's rulings and an event's are in force. Those of any other past are only history.
  const isInForce = pack || !past
  const asFile = (format: string): string | false =>
    isLive &&
    !isWithheld(view) &&
    withQuery(timed.export(slug), { format, section: section?.id, authority: authority?.id })
  const note = withQuery(paths.note(slug), { at: pack?.name })
  const links: [text: string, href: string | false | undefined][] = [
    [t('reader.terms'), isFront && hasTermTexts(view.register.terms) && timed.terms(slug)],
    [t('reader.askTheCouncil'), canAsk(view) && paths.ask(slug)],
    [t('reader.pdf'), asFile('pdf')],
    [t('reader.csv'), isFront && asFile('csv')],
    [t('reader.refereesNote'), isFront && copy?.kind !== 'site' && (pack || copy) && note],
    [
      t('reader.armyListBriefing'),
      isLiveFront && isInForce && !view.isPrivate && view.builder.catalogues.size > 0 && timed.briefing(slug),
    ],
    [t('reader.poster'), isLiveFront && pack && paths.event(packCode(view, pack), 'poster')],
    [t('reader.whatChanged'), isLiveFront && pack && pack.number > 1 && paths.event(packCode(view, pack), 'changes')],
    [t('reader.events'), isLiveFront && !past && view.packs.size > 0 && paths.events(slug)],
    [t('reader.errata'), isFront && view.errata.size > 0 && timed.errata(slug)],
    [t('reader.releases'), isLiveFront && !pack && paths.releases(slug)],
  ]
  return (
    <div className={styles.links}>
      {isLiveFront && isInForce && !view.isPrivate && (
        <Button look="quiet" data-needs-script data-save={timed.copy(slug)}>
          <Icon shape={Download} size={17} /> <span>{t('reader.saveOfflineUse')}</span>
        </Button>
      )}
      {links.map(
        ([text, href]) =>
          href && (
            <LinkButton
              key={text}
              look="quiet"
              href={href}
              rel={href.startsWith(paths.export(slug)) ? 'nofollow' : undefined}
            >
              {text}
            </LinkButton>
          ),
      )}
      {isLiveFront && <span role="status" data-save-state className={`${layout.muted} ${styles.saved}`} />}
    </div>
  )
}

import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { packCode } from '@/lib/domain/ledger/pack'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { Authority, Section } from '@/lib/domain/register/items'
import { isWithheld } from '@/lib/domain/releases/release'
import { paths, pathsIn, withQuery } from '../paths'
import { Button, LinkButton } from '../ui/button'
import layout from '../ui/layout.module.css'
import styles from './faq.module.css'

/** What a reader can do with the FAQ, a section or an event, besides reading it. */
export function FaqLinks({
  view,
  section,
  authority,
}: {
  view: View
  section?: Section
  authority?: Authority
}): ReactNode {
  const { slug, past, copy } = view
  const [timed, pack] = [pathsIn(view), past?.pack]
  const [isLive, isFront] = [!copy, !section]
  const links: [text: string, href: string | false | undefined][] = [
    [
      'PDF',
      isLive &&
        !isWithheld(view) &&
        withQuery(timed.export(slug), { format: 'pdf', section: section?.id, authority: authority?.id }),
    ],
    [
      t('reader.refereesNote'),
      isFront && copy?.kind !== 'site' && (pack || copy) && withQuery(paths.note(slug), { at: pack?.name }),
    ],
    [
      t('reader.armyListBriefing'),
      isLive && isFront && (pack || !past) && view.builder.catalogues.size > 0 && timed.briefing(slug),
    ],
    [t('reader.poster'), isLive && isFront && pack && paths.event(packCode(view, pack), 'poster')],
    [
      t('reader.whatChanged'),
      isLive && isFront && pack && pack.number > 1 && paths.event(packCode(view, pack), 'changes'),
    ],
    [t('reader.events'), isLive && isFront && !past && view.packs.size > 0 && paths.events(slug)],
    [t('reader.errata'), isFront && view.errata.size > 0 && timed.errata(slug)],
    [t('reader.releases'), isLive && isFront && !pack && paths.releases(slug)],
    [t('reader.askTheCouncil'), isLive && !pack && paths.ask(slug)],
  ]
  return (
    <div className={styles.links}>
      {isLive && isFront && (pack || !past) && (
        <Button look="quiet" data-needs-script data-save={timed.copy(slug)}>
          <Download size={17} aria-hidden /> <span>{t('reader.saveOfflineUse')}</span>
        </Button>
      )}
      {links.map(
        ([text, href]) =>
          href && (
            <LinkButton key={text} look="quiet" href={href} rel={text === 'PDF' ? 'nofollow' : undefined}>
              {text}
            </LinkButton>
          ),
      )}
      {isLive && isFront && <span role="status" data-save-state className={`${layout.muted} ${styles.saved}`} />}
    </div>
  )
}

import type { ReactNode } from 'react'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { titleOf } from '@/lib/domain/rulings/content'
import { pathsIn } from '../../paths'
import { RulingHeading } from '../../rulings/ruling-heading'
import { Answer, RulingMeta } from '../../rulings/ruling-parts'
import { termLinksIn } from '../../rulings/text-links'
import { Muted } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { Notice } from '../../ui/notice'
import { rich } from '../../ui/rich'
import { bannerFor } from '../ruling/banner'
import styles from './embedded.module.css'

/** A page with nothing around it, for another site's frame. Its links open outside that frame. */
export function Embedded({ view, source, children }: { view: View; source: string; children: ReactNode }): ReactNode {
  const { settings, past } = view
  const link = <a href={source}>{past?.pack?.name ?? settings.title}</a>
  return (
    <main className={styles.embedded}>
      <base target="_blank" />
      {children}
      <Muted>
        {past && !past.pack
          ? rich('reader.embeddedFromPast', { link, time: past.release?.name ?? Object.values(past.query)[0] })
          : rich('reader.embeddedFrom', { link })}
      </Muted>
    </main>
  )
}

export function EmbeddedRuling({ view, ruling, as }: { view: View; ruling: Ruling; as: 'h1' | 'h2' }): ReactNode {
  const { id, content, revision } = ruling
  const banner = bannerFor(view, ruling, revision)
  return (
    <article className={layout.tight}>
      <RulingHeading
        view={view}
        content={content}
        as={as}
        fallback={titleOf(id, content)}
        href={pathsIn(view).ruling(id)}
      />
      <RulingMeta view={view} id={id} content={content} />
      {banner && (
        <Notice tone="warn" title={banner.title}>
          {banner.body}
        </Notice>
      )}
      <Answer view={view} content={content} links={termLinksIn(view, { ruling: id })} />
      <Muted>{content.citations.map(({ text }) => text).join(' · ')}</Muted>
    </article>
  )
}

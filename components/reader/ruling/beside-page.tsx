import { t } from '@/lib/domain/messages/message'
import { neighboursOf, precedence } from '@/lib/domain/precedent/web'
import { titleOf } from '@/lib/domain/rulings/content'
import { describeStatus } from '@/lib/domain/rulings/labels'
import { paths, pathsIn } from '../../paths'
import { RulingHeading } from '../../rulings/ruling-heading'
import { Answer, RulingMeta } from '../../rulings/ruling-parts'
import { Sources } from '../../rulings/sources'
import { Heading } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { Notice } from '../../ui/notice'
import type { Routed } from '../routing/page'
import { found, loadRuling, type ServerVisit, viewAt } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'

/** Any two rulings, of one ruleset or of two. */
export async function besidePage({ source, params, query }: ServerVisit<'id' | 'other'>): Promise<Routed> {
  const first = await loadRuling(source, params.id)
  const view = await viewAt(source, first.view, query)
  const atThatTime = (side: typeof first): typeof first =>
    side.view.slug === view.slug ? { view, ruling: found(view.rulings.get(side.ruling.id)) } : side
  const left = atThatTime(first)
  const right = atThatTime(await loadRuling(source, params.other))
  const title = t('reader.beside', { left: left.ruling.id, right: right.ruling.id })
  const conflicts = neighboursOf(view, left.ruling.id, left.ruling.content).some(
    ({ type, ruling }) => type === 'conflicts-with' && ruling.id === right.ruling.id,
  )

  const body = (
    <RulesetFrame view={view} today={paths.beside(left.ruling.id, right.ruling.id)}>
      <Heading title={title}>
        {conflicts && t('reader.theTwoConflict', { why: precedence(view, left.ruling, right.ruling).why })}
      </Heading>
      <div className={layout.halves}>
        {Object.entries({ left, right }).map(([key, { view: sideView, ruling }]) => (
          <article key={key} className={layout.card}>
            <p className={layout.label}>{sideView.settings.title}</p>
            <RulingHeading
              view={sideView}
              content={ruling.content}
              as="h2"
              fallback={titleOf(ruling.id, ruling.content)}
              href={pathsIn(sideView).ruling(ruling.id)}
            />
            <RulingMeta view={sideView} id={ruling.id} content={ruling.content} />
            {ruling.content.status.state !== 'current' && (
              <Notice tone="warn">{describeStatus(ruling.content.status)}</Notice>
            )}
            <Answer view={sideView} content={ruling.content} />
            <Sources view={sideView} id={ruling.id} content={ruling.content} />
          </article>
        ))}
      </div>
    </RulesetFrame>
  )
  return { title, robots: 'noindex', body }
}

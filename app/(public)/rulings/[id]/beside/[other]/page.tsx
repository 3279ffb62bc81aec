import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { paths, pathsIn } from '@/components/paths'
import { RulesetFrame } from '@/components/reader/ruleset-frame'
import { Answer, Question, RulingMeta, Sources } from '@/components/rulings/ruling-parts'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { neighboursOf, precedence } from '@/lib/domain/precedent/web'
import { titleOf } from '@/lib/domain/rulings/content'
import { describeStatus } from '@/lib/domain/rulings/labels'
import { found, type PageProps } from '@/lib/web/page'
import { inTime, loadRuling } from '../../../../load'

export async function generateMetadata({ params }: PageProps<'id' | 'other'>): Promise<Metadata> {
  const { id, other } = await params
  return { title: `${id.toUpperCase()} beside ${other.toUpperCase()}`, robots: 'noindex' }
}

/** Any two rulings, of one ruleset or of two. */
export default async function Beside(props: PageProps<'id' | 'other'>): Promise<ReactNode> {
  const { id, other } = await props.params
  const [first, second] = [await loadRuling(id), await loadRuling(other)]
  const view = await inTime(first.view, props)
  const side = async ({ view: latest, ruling }: typeof first): Promise<typeof first> =>
    latest.slug === view.slug
      ? { view, ruling: await found(() => view.rulings.get(ruling.id)) }
      : { view: latest, ruling }
  const [left, right] = [await side(first), await side(second)]
  const conflicts = neighboursOf(view, left.ruling.id, left.ruling.content).some(
    ({ type, ruling }) => type === 'conflicts-with' && ruling.id === right.ruling.id,
  )

  return (
    <RulesetFrame view={view} today={paths.beside(left.ruling.id, right.ruling.id)}>
      <Heading title={`${left.ruling.id} beside ${right.ruling.id}`}>
        {conflicts && `The two conflict. ${precedence(view, left.ruling, right.ruling).why}`}
      </Heading>
      <div className={layout.halves}>
        {Object.entries({ left, right }).map(([key, { view: own, ruling }]) => (
          <article key={key} className={layout.card}>
            <p className={layout.label}>{own.settings.title}</p>
            <Question as="h2">
              <a href={pathsIn(own).ruling(ruling.id)}>{titleOf(ruling.id, ruling.content)}</a>
            </Question>
            <RulingMeta view={own} id={ruling.id} content={ruling.content} />
            {ruling.content.status.state !== 'current' && (
              <Notice tone="warn">{describeStatus(ruling.content.status)}</Notice>
            )}
            <Answer view={own} content={ruling.content} />
            <Sources view={own} content={ruling.content} />
          </article>
        ))}
      </div>
    </RulesetFrame>
  )
}

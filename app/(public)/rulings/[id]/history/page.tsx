import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { RulesetFrame } from '@/components/reader/ruleset-frame'
import { FieldDiffs } from '@/components/rulings/field-diffs'
import { Button } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { headline } from '@/lib/domain/rulings/content'
import { diffContent } from '@/lib/domain/rulings/diff'
import { rulingHistory } from '@/lib/server/published/history'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadRuling } from '../../../load'
import styles from './history.module.css'
import { Timeline } from './timeline'

export async function generateMetadata({ params }: PageProps<'id'>): Promise<Metadata> {
  return { title: `History of ${(await params).id.toUpperCase()}` }
}

export default async function HistoryPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { view, ruling } = await loadRuling((await props.params).id)
  const query = await queryOf(props)
  const events = await rulingHistory(view, ruling)
  const revisions = events.flatMap((event) => event.revision ?? [])
  const chosen = (name: string): (typeof revisions)[number] | undefined =>
    revisions.find(({ number }) => String(number) === query[name])
  const [from, to] = [chosen('from') ?? revisions.at(-2), chosen('to') ?? revisions.at(-1)]
  const fields = from && to ? diffContent(view.register, from.content, to.content, view.excerpts) : []

  const chooser = (label: string, name: string, selected: number): ReactNode => (
    <label>
      {label}
      <select name={name} defaultValue={selected}>
        {revisions.map(({ number }) => (
          <option key={number} value={number}>
            Revision {number}
          </option>
        ))}
      </select>
    </label>
  )

  return (
    <RulesetFrame view={view} narrow={query.layout !== 'side-by-side'}>
      <Heading title={`History of ${ruling.id}`}>
        <a href={paths.ruling(ruling.id)}>{headline(ruling.content)}</a>
      </Heading>
      {from && to && (
        <section className={layout.card}>
          <h2>
            From revision {from.number} to {to.number}
          </h2>
          <form className={styles.chooser}>
            {chooser('From', 'from', from.number)}
            {chooser('To', 'to', to.number)}
            <label>
              Layout
              <select name="layout" defaultValue={query.layout}>
                <option value="inline">Inline</option>
                <option value="side-by-side">Side by side</option>
              </select>
            </label>
            <Button type="submit">Compare</Button>
          </form>
          {fields.length === 0 && <p>These two are the same in every field.</p>}
          {query.layout === 'side-by-side' && (
            <p className={layout.muted}>
              Revision {from.number} is on the left, and revision {to.number} on the right.
            </p>
          )}
          <FieldDiffs fields={fields} sideBySide={query.layout === 'side-by-side'} />
        </section>
      )}
      <section className={layout.stack}>
        <h2>Timeline</h2>
        <Timeline id={ruling.id} events={events} />
      </section>
    </RulesetFrame>
  )
}

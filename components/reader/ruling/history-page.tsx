import type { ReactNode } from 'react'
import { t } from '@/lib/domain/messages/message'
import { diffContent } from '@/lib/domain/rulings/diff'
import { paths } from '../../paths'
import { Caption } from '../../rulings/as-read'
import { FieldDiffs } from '../../rulings/field-diffs'
import { Button } from '../../ui/button'
import { Card, Heading, Muted } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import type { Routed } from '../routing/page'
import { loadRuling, type ServerVisit } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'
import styles from './history.module.css'
import { Timeline, TranslationHistory } from './timeline'

export async function historyPage({ source, params, query }: ServerVisit<'id'>): Promise<Routed> {
  const { view, ruling } = await loadRuling(source, params.id)
  const events = await source.rulingHistory(view, ruling)
  const title = t('reader.historyOf', { id: ruling.id })
  const revisions = events.flatMap((event) => event.revision ?? [])
  const chosen = (name: string): (typeof revisions)[number] | undefined =>
    revisions.find(({ number }) => String(number) === query[name])
  const from = chosen('from') ?? revisions.at(-2)
  const to = chosen('to') ?? revisions.at(-1)
  const isSideBySide = query.layout === 'side-by-side'
  const fields = from && to ? diffContent(view.register, from.content, to.content, view.excerpts) : []

  const chooser = (label: string, name: string, selected: number): ReactNode => (
    <label>
      {label}
      <select name={name} defaultValue={selected}>
        {revisions.map(({ number }) => (
          <option key={number} value={number}>
            {t('reader.revision', { number })}
          </option>
        ))}
      </select>
    </label>
  )

  const body = (
    <RulesetFrame view={view} narrow={!isSideBySide}>
      <Heading title={title}>
        <a href={paths.ruling(ruling.id)}>
          <Caption view={view} of={ruling.content} />
        </a>
      </Heading>
      {from && to && (
        <Card title={t('reader.fromRevisionTo', { from: from.number, to: to.number })}>
          <form className={styles.chooser}>
            {chooser(t('reader.compareFrom'), 'from', from.number)}
            {chooser(t('reader.compareTo'), 'to', to.number)}
            <label>
              {t('reader.layout')}
              <select name="layout" defaultValue={query.layout}>
                <option value="inline">{t('reader.inline')}</option>
                <option value="side-by-side">{t('reader.sideBySide')}</option>
              </select>
            </label>
            <Button type="submit">{t('reader.compare')}</Button>
          </form>
          {fields.length === 0 && <p>{t('reader.theseTwoSame')}</p>}
          {isSideBySide && <Muted>{t('reader.revisionLeftRevision', { from: from.number, to: to.number })}</Muted>}
          <FieldDiffs fields={fields} sideBySide={isSideBySide} />
        </Card>
      )}
      <section className={layout.stack}>
        <h2>{t('reader.timeline')}</h2>
        <Timeline id={ruling.id} events={events} />
      </section>
      <TranslationHistory view={view} id={ruling.id} />
    </RulesetFrame>
  )
  return { title, body }
}

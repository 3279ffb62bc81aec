import type { ReactNode } from 'react'
import { deskPaths, type Query } from '@/components/paths'
import { Button } from '@/components/ui/button'
import { type Option, Select, TextField } from '@/components/ui/fields'
import { Columns, Disclosure } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { When } from '@/lib/server/published/past'

/** Reloads the page with links to the ruleset as it was at a release, an event or a date. */
export function WhenForm({ view, query }: { view: View; query: Query }): ReactNode {
  const options: Option[] = [
    ...view.releases.toReversed().map(({ id, name }): Option => [`release:${id}`, t('export.theRelease', { name })]),
    ...[...view.packs.values()]
      .reverse()
      .map(({ number, name }): Option => [`event:${number}`, t('export.thePack', { name })]),
  ]
  return (
    <Disclosure open={Boolean(query.at || query.date)} summary={t('export.exportReleaseEvent')}>
      <form action={deskPaths.export(view.slug)} className={layout.measure}>
        <Columns>
          {options.length > 0 && (
            <Select
              name="at"
              label={t('export.releaseOrPack')}
              options={[['', t('export.none')], ...options]}
              defaultValue={query.at}
            />
          )}
          <TextField name="date" label={t('export.noneDay')} type="date" defaultValue={query.at ? '' : query.date} />
        </Columns>
        <p>
          <Button type="submit">{t('export.showThoseFiles')}</Button>
        </p>
      </form>
    </Disclosure>
  )
}

/** Reads the release, event or day that `WhenForm` put in the query. */
export function whenOf({ at = '', date }: Query): When {
  const [kind, id] = at.split(':')
  return kind === 'release' || kind === 'event' ? { [kind]: id } : { date: date || undefined }
}

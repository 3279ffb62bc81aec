import type { ReactNode } from 'react'
import { deskPaths, type Query } from '@/components/paths'
import { Button } from '@/components/ui/button'
import { type Option, Select, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import type { View } from '@/lib/domain/ledger/view'

/** Reloads the page with links to the ruleset as it was at a release, an event or a date. */
export function WhenForm({ view, query }: { view: View; query: Query }): ReactNode {
  const choices: [name: string, label: string, options: Option[]][] = [
    ['release', 'At the release', view.releases.toReversed().map(({ id, name }) => [id, name])],
    ['event', 'At the event', [...view.packs.values()].reverse().map(({ number, name }) => [String(number), name])],
  ]
  return (
    <details open={Boolean(query.release || query.event || query.date)}>
      <summary>Export an earlier state, or an event pack</summary>
      <form action={deskPaths.export(view.slug)} className={layout.measure}>
        <div className={layout.columns}>
          {choices.map(
            ([name, label, options]) =>
              options.length > 0 && (
                <Select
                  key={name}
                  name={name}
                  label={label}
                  options={[['', 'None'], ...options]}
                  defaultValue={query[name]}
                />
              ),
          )}
          <TextField name="date" label="On the day" type="date" defaultValue={query.date} />
        </div>
        <p>
          <Button type="submit">Show those files</Button>
        </p>
      </form>
    </details>
  )
}

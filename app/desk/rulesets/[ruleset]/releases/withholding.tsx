import type { ReactNode } from 'react'
import { ActionButton } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { Release } from '@/lib/domain/ledger/entry'
import { withholdAction } from './actions'

interface Props {
  ruleset: string
  /** Those that hold a redacted name. */
  releases: Release[]
  mayWithhold: boolean
}

export function Withholding({ ruleset, releases, mayWithhold }: Props): ReactNode {
  if (releases.length === 0) return null
  return (
    <section id="withhold" className={layout.card} aria-label="Releases that hold a redacted name">
      <h2>Releases that hold a redacted name</h2>
      <p className={layout.muted}>
        A release never changes, but the council can withhold its download. Its page and hash stay, and say why. A name
        in a ruling’s own words still stands in the release’s notes, in that ruling’s history, and in whatever is read
        or exported as of a date or a ledger entry.
      </p>
      <ul className={layout.rows}>
        {releases.map(({ id, name, withheldAt }) => (
          <li key={id} className={layout.spread}>
            <span>
              <strong>{name}</strong>:{' '}
              {withheldAt ? `withheld since ${describeDate(withheldAt)}` : 'anyone can download it'}
            </span>
            {mayWithhold && (
              <ActionButton
                action={withholdAction.bind(null, ruleset, id, !withheldAt)}
                confirm={
                  withheldAt ? `Offer “${name}” again, with the name in it?` : `Withhold the download of “${name}”?`
                }
              >
                {withheldAt ? 'Offer it again' : 'Withhold the download'}
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
    </section>
  )
}

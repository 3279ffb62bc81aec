import type { ReactElement } from 'react'
import { Fragment, type ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { indexBy } from '@/lib/domain/index-by'
import { languageName } from '@/lib/domain/messages/languages'
import { isErratumId } from '@/lib/domain/rulings/ids'
import type { LedgerEvent } from '@/lib/server/published/ledger'
import { paths } from '../../paths'
import { Lines, Muted } from '../../ui/layout'
import { linkTo, rich } from '../../ui/rich'
import { howDecided, Votes } from '../votes'

const MAX_LINKS = 12

/** When and why an entry was made, who voted how, and what it concerns. */
export function EventBody({ ruleset, event }: { ruleset: string; event: LedgerEvent }): ReactNode {
  const { sequence, recordedAt, kind, reason, decision, release, rulings, errata, translations } = event
  const ids = [...rulings, ...errata]
  return (
    <>
      <Muted>
        {describeDate(recordedAt)}
        {(decision || kind === 'adoption') && ` · ${howDecided(decision)}`}
      </Muted>
      <Lines>{release ? <a href={paths.release(ruleset, release.id)}>{reason}</a> : reason}</Lines>
      <Votes decision={decision} />
      {ids.length > 0 && (
        <Muted>{rich('reader.concerns', { ...firstLinks(ids), link: linkTo(paths.ledger(ruleset, sequence)) })}</Muted>
      )}
      {[...indexBy(translations, ({ language }) => [language])].map(([language, all]) => (
        <Muted key={language}>
          {rich('reader.concernsTranslations', {
            ...firstLinks(all.map(({ id }) => id)),
            language: languageName(language),
          })}
        </Muted>
      ))}
    </>
  )
}

/** Links to the first of these rulings and errata, and how many more there are. */
function firstLinks(ids: string[]): { ids: ReactElement; more: number } {
  const links = ids.slice(0, MAX_LINKS).map((id, index) => (
    <Fragment key={id}>
      {index > 0 && ', '}
      <a href={isErratumId(id) ? paths.erratum(id) : paths.ruling(id)}>{id}</a>
    </Fragment>
  ))
  return { ids: <>{links}</>, more: ids.length - links.length }
}

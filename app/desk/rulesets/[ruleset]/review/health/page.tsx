import type { ReactNode } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { type Bar, Bars } from '@/components/ui/bars'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { describePlace } from '@/lib/domain/ledger/review-cause'
import { countAuthorities, currentRulings } from '@/lib/domain/precedent/listings'
import { filterFlagged } from '@/lib/domain/review/filter-flagged'
import { filterRulings, STATES } from '@/lib/domain/review/filter-rulings'
import { AGES, ageOf, mostCitedPages, WAITS } from '@/lib/domain/review/health'
import { capitalise } from '@/lib/domain/text'
import { listProposals } from '@/lib/server/proposals/list-proposals'
import { OPEN_STATES } from '@/lib/server/proposals/proposal'
import { readReview } from '@/lib/server/review/read-review'
import { deskPage } from '../../../../desk-page'

export const metadata = { title: 'Health' }

export default deskPage<'ruleset'>(async ({ actor, params }) => {
  const { view, flagged } = await readReview(actor, params)
  const { slug } = view
  const rulings = (query: Record<string, string | number>): string => withQuery(deskPaths.rulings(slug), query)
  const ages = currentRulings(view).map((ruling) => ageOf(ruling, new Date()))
  const proposals: Bar[] = []
  for (const [waiting, label] of Object.entries(WAITS)) {
    const { total } = await listProposals(actor, { ruleset: slug, states: OPEN_STATES, waiting })
    proposals.push({ label, count: total, href: withQuery(deskPaths.ruleset(slug), { waiting }) })
  }

  return (
    <>
      <Heading title="Health">
        Each number opens its list. Bars start at zero, and each chart has its own scale.
      </Heading>
      <div className={layout.halves}>
        <Chart
          title="Rulings by status"
          note="Every ruling that was ever published."
          bars={STATES.map((status) => ({
            label: capitalise(status),
            count: filterRulings(view, { status }, new Date()).rulings.length,
            href: rulings({ status }),
          }))}
        />
        <Chart
          title="Rulings by authority"
          note="Current rulings, in order of precedence."
          bars={countAuthorities(view).map(({ authority: { id, name }, count }) => ({
            label: name,
            count,
            href: rulings({ status: 'current', authority: id }),
          }))}
        />
        <Chart
          title="Rulings by age"
          note="Current rulings, by when they were decided. Being adopted here does not make a ruling new."
          bars={Object.entries(AGES).map(([age, label]) => ({
            label,
            count: ages.filter((own) => own === age).length,
            href: rulings({ status: 'current', age }),
          }))}
        />
        <Chart
          title="Flags by waiting time"
          note="Flagged rulings, each by its oldest open flag."
          bars={Object.entries(WAITS).map(([waiting, label]) => ({
            label,
            count: filterFlagged(flagged, { waiting }, new Date()).length,
            href: withQuery(deskPaths.flags(slug), { waiting }),
          }))}
        />
        <Chart
          title="Proposals by waiting time"
          note="Open proposals, since they were begun, submitted or returned."
          bars={proposals}
        />
        <Chart
          title="Pages that the most rulings rest on"
          note="Current rulings that cite each. Citations with no page, or that are unresolved, are not counted."
          bars={mostCitedPages(view, 10).map(({ publication, page, count }) => ({
            label: describePlace(publication.name, [page]),
            count,
            href: rulings({ cites: publication.id, on: String(page) }),
          }))}
        />
      </div>
    </>
  )
})

function Chart({ title, note, bars }: { title: string; note: string; bars: Bar[] }): ReactNode {
  return (
    <section className={layout.card}>
      <div className={layout.tight}>
        <h2>{title}</h2>
        <p className={layout.muted}>{note}</p>
      </div>
      {bars.length > 0 ? <Bars label={title} bars={bars} /> : <p>There is nothing to count yet.</p>}
    </section>
  )
}

import type { ReactNode } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { type Bar, Bars } from '@/components/ui/bars'
import { Card, Heading, Muted, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { linkTo, rich } from '@/components/ui/rich'
import { describePlace } from '@/lib/domain/locator'
import { t } from '@/lib/domain/messages/message'
import { citesPages, countAuthorities, currentRulings } from '@/lib/domain/precedent/listings'
import { filterFlagged } from '@/lib/domain/review/filter-queue'
import { filterRulings, STATES } from '@/lib/domain/review/filter-rulings'
import { AGES, ageOf, mostCitedPages, WAITS } from '@/lib/domain/review/health'
import { listProposals } from '@/lib/server/proposals/list-proposals'
import { OPEN_STATES } from '@/lib/server/proposals/proposal'
import { readReview } from '@/lib/server/review/read-review'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'

export const generateMetadata = titled('review.health')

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
      <Heading title={t('review.health')}>{t('review.eachNumberOpens')}</Heading>
      <p>
        {rich('review.healthInShort', {
          current: ages.length,
          flagged: flagged.size,
          proposals: proposals.reduce((sum, { count }) => sum + count, 0),
          rulingsLink: linkTo(rulings({ status: 'current' })),
          flagsLink: linkTo(withQuery(deskPaths.flags(slug), { kind: 'flag' })),
          proposalsLink: linkTo(deskPaths.ruleset(slug)),
        })}
      </p>
      <div className={layout.halves}>
        <Chart
          title={t('review.rulingsByStatus')}
          note={t('review.everyRulingEver')}
          bars={STATES.map((status) => ({
            label: t('ruling.stateTitle', { state: status }),
            count: filterRulings(view, { status }, new Date()).rulings.length,
            href: rulings({ status }),
          }))}
        />
        <Chart
          title={t('review.rulingsByAuthority')}
          note={t('review.currentRulingsOrder')}
          bars={countAuthorities(view).map(({ authority: { id, name }, count }) => ({
            label: name,
            count,
            href: rulings({ status: 'current', authority: id }),
          }))}
        />
        <Chart
          title={t('review.rulingsByAge')}
          note={t('review.currentRulingsWhen')}
          bars={Object.entries(AGES).map(([age, label]) => ({
            label,
            count: ages.filter((other) => other === age).length,
            href: rulings({ status: 'current', age }),
          }))}
        />
        <Chart
          title={t('review.flagsWaitingTime')}
          note={t('review.flaggedRulingsEach')}
          bars={Object.entries(WAITS).map(([waiting, label]) => ({
            label,
            count: filterFlagged(flagged, { waiting }, new Date()).length,
            href: withQuery(deskPaths.flags(slug), { waiting }),
          }))}
        />
        <Chart title={t('review.proposalsWaitingTime')} note={t('review.openProposalsSince')} bars={proposals} />
        {citesPages(view) && (
          <Chart
            title={t('review.pagesMostRulings')}
            note={t('review.currentRulingsCite')}
            bars={mostCitedPages(view, 10)
              .filter(({ count }) => count > 1)
              .map(({ publication, page, count }) => ({
                label: describePlace(publication.name, { pages: [page] }),
                count,
                href: rulings({ status: 'current', cites: publication.id, on: String(page) }),
              }))}
          />
        )}
      </div>
    </>
  )
})

/** A chart compares, so with fewer than two bars that count anything it has nothing to say, and is left out. */
function Chart({ title, note, bars }: { title: string; note: string; bars: Bar[] }): ReactNode {
  if (bars.filter(({ count }) => count > 0).length < 2) return null
  return (
    <Card>
      <TightStack>
        <h2>{title}</h2>
        <Muted>{note}</Muted>
      </TightStack>
      <Bars label={title} bars={bars} />
    </Card>
  )
}

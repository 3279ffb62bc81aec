import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { ErrataList } from '@/components/review/errata-list'
import { ErratumLink } from '@/components/review/erratum-parts'
import { describeImpact, ImpactList } from '@/components/review/impact-list'
import { LinkButton } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { SearchForm } from '@/components/ui/search-form'
import { describePlace } from '@/lib/domain/ledger/review-cause'
import type { View } from '@/lib/domain/ledger/view'
import { may, type Rights } from '@/lib/domain/permissions'
import { impactRows } from '@/lib/domain/review/foresee'
import { placeIn } from '@/lib/domain/review/impact'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { attempt } from '@/lib/web/forms/action'
import { deskPage } from '../../../../desk-page'
import { StartButton } from '../../../../start-button'

export const metadata = { title: 'Errata' }

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'read-proposals')
  const { slug } = view
  const here = deskPaths.errata(slug)
  return (
    <>
      <Heading
        title="Errata"
        actions={
          <>
            <StartButton view={view} rights={rights} change={{ kind: 'erratum' }} look="primary">
              New erratum
            </StartButton>
            {may(rights, 'preview-import') && (
              <LinkButton href={deskPaths.import(slug)}>Import a file of errata</LinkButton>
            )}
          </>
        }
      >
        Give a book and its pages to see which rulings a correction there would touch.
      </Heading>
      <div className={layout.measure}>
        <SearchForm action={here} label="Book and pages" placeholder="A book and its pages" query={query.q} />
        {query.q?.trim() ? (
          <Lookup view={view} rights={rights} text={query.q} />
        ) : view.errata.size === 0 ? (
          <p>No erratum is recorded yet. An archivist can write one, or import a file of them.</p>
        ) : (
          <ErrataList view={view} here={here} query={query}>
            {(erratum) => (
              <>
                <ErratumLink view={view} erratum={erratum} href={deskPaths.erratum(slug, erratum.id)} />
                <p className={layout.muted}>Impact: {describeImpact(impactRows(view, erratum, new Date()))}.</p>
              </>
            )}
          </ErrataList>
        )}
      </div>
    </>
  )
})

async function Lookup({ view, rights, text }: { view: View; rights: Rights; text: string }): Promise<ReactNode> {
  const place = await attempt(async () => placeIn(view, text))
  if (!place.ok) return <Notice tone="warn">{place.message}</Notice>
  const { publication, pages } = place.value
  const erratum = { publication: publication.id, pages, date: null }
  return (
    <>
      <h2>Impact of a correction to {describePlace(publication.name, pages)}</h2>
      <ImpactList rows={impactRows(view, erratum, new Date())} href={(id) => deskPaths.ruling(view.slug, id)} />
      <StartButton view={view} rights={rights} change={{ kind: 'erratum', erratum }}>
        Record an erratum here
      </StartButton>
    </>
  )
}

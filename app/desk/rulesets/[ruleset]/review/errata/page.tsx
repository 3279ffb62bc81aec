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
import { t } from '@/lib/domain/messages/message'
import { may, type Rights } from '@/lib/domain/permissions'
import { impactRows } from '@/lib/domain/review/foresee'
import { placeIn } from '@/lib/domain/review/impact'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { attempt } from '@/lib/web/forms/action'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { StartButton } from '../../../../start-button'

export const generateMetadata = titled('review.errata')

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'read-proposals')
  const { slug } = view
  const here = deskPaths.errata(slug)
  return (
    <>
      <Heading
        title={t('review.errata')}
        actions={
          <>
            <StartButton view={view} rights={rights} change={{ kind: 'erratum' }} look="primary">
              {t('review.newErratum')}
            </StartButton>
            {may(rights, 'preview-import') && (
              <LinkButton href={deskPaths.import(slug)}>{t('review.importFileErrata')}</LinkButton>
            )}
          </>
        }
      >
        {t('review.giveBookPages')}
      </Heading>
      <div className={layout.measure}>
        <SearchForm
          action={here}
          label={t('review.bookAndPages')}
          placeholder={t('review.bookPages')}
          query={query.q}
        />
        {query.q?.trim() ? (
          <Lookup view={view} rights={rights} text={query.q} />
        ) : view.errata.size === 0 ? (
          <p>{t('review.noErratumRecorded')}</p>
        ) : (
          <ErrataList view={view} here={here} query={query}>
            {(erratum) => (
              <>
                <ErratumLink view={view} erratum={erratum} href={deskPaths.erratum(slug, erratum.id)} />
                <p className={layout.muted}>
                  {t('review.impact', { impact: describeImpact(impactRows(view, erratum, new Date())) })}
                </p>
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
      <h2>{t('review.impactCorrection', { place: describePlace(publication.name, pages) })}</h2>
      <ImpactList rows={impactRows(view, erratum, new Date())} href={(id) => deskPaths.ruling(view.slug, id)} />
      <StartButton view={view} rights={rights} change={{ kind: 'erratum', erratum }}>
        {t('review.recordErratumHere')}
      </StartButton>
    </>
  )
}

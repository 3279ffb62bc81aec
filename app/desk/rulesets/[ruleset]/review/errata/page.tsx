import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { ErrataList } from '@/components/review/errata-list'
import { ErratumLink } from '@/components/review/erratum-parts'
import { describeImpact, ImpactList } from '@/components/review/impact-list'
import { LinkButton } from '@/components/ui/button'
import { Heading, Muted, Narrow } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { SearchForm } from '@/components/ui/search-form'
import { describePlace } from '@/lib/domain/ledger/review-cause'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { may, type Rights } from '@/lib/domain/permissions'
import { impactRows } from '@/lib/domain/review/foresee'
import { placeIn } from '@/lib/domain/review/impact'
import { attempt } from '@/lib/web/forms/action'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../desk-page'
import { StartButton } from '../../../../start-button'

export const generateMetadata = titled('review.errata')

export default rulesetPage('read-proposals', async ({ view, rights, ruleset, query }) => {
  const here = deskPaths.errata(ruleset)
  const text = query.q?.trim() ? query.q : ''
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
              <LinkButton href={deskPaths.import(ruleset)}>{t('review.importFileErrata')}</LinkButton>
            )}
          </>
        }
      >
        {t('review.giveBookPages')}
      </Heading>
      <Narrow>
        <SearchForm
          action={here}
          label={t('review.bookAndPages')}
          placeholder={t('review.bookPages')}
          query={query.q}
        />
        {text && <Lookup view={view} rights={rights} text={text} />}
        {!text && view.errata.size === 0 && <p>{t('review.noErratumRecorded')}</p>}
        {!text && view.errata.size > 0 && (
          <ErrataList view={view} here={here} query={query}>
            {(erratum) => (
              <>
                <ErratumLink view={view} erratum={erratum} href={deskPaths.erratum(ruleset, erratum.id)} />
                <Muted>
                  {erratum.pages.length > 0
                    ? t('review.impactSummary', { impact: describeImpact(impactRows(view, erratum, new Date())) })
                    : t('review.erratumHasNoPage')}
                </Muted>
              </>
            )}
          </ErrataList>
        )}
      </Narrow>
    </>
  )
})

async function Lookup({ view, rights, text }: { view: View; rights: Rights; text: string }): Promise<ReactNode> {
  const place = await attempt(async () => placeIn(view, text))
  if (!place.ok) return <Notice tone="warn">{place.message}</Notice>
  const { publication, pages, isErratum } = place.value
  const erratum = { publication: publication.id, pages, date: null }
  return (
    <>
      <h2>{t('review.impactCorrection', { place: describePlace(publication.name, pages) })}</h2>
      <ImpactList
        rows={impactRows(view, erratum, new Date(), true)}
        hasNoPage={isErratum && pages.length === 0}
        href={(id) => deskPaths.ruling(view.slug, id)}
      />
      <StartButton view={view} rights={rights} change={{ kind: 'erratum', erratum }}>
        {t('review.recordErratumHere')}
      </StartButton>
    </>
  )
}

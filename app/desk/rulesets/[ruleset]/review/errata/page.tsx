import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { ErrataList } from '@/components/review/errata-list'
import { ErratumLink } from '@/components/review/erratum-parts'
import { describeImpact, ImpactList } from '@/components/review/impact-list'
import { LinkButton } from '@/components/ui/button'
import { Heading, Muted, Narrow } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { SearchForm } from '@/components/ui/search-form'
import type { View } from '@/lib/domain/ledger/view'
import { locatorOf } from '@/lib/domain/locator'
import { t } from '@/lib/domain/messages/message'
import { may, type Rights } from '@/lib/domain/permissions'
import { citesPages } from '@/lib/domain/precedent/listings'
import type { Foreseen } from '@/lib/domain/review/foresee'
import { foresee, impactRows } from '@/lib/domain/review/foresee'
import { isVague, placeIn } from '@/lib/domain/review/impact'
import { describeCorrected } from '@/lib/domain/terms/term-errata'
import { attempt } from '@/lib/web/forms/action'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../desk-page'
import { StartButton } from '../../../../start-button'

export const generateMetadata = titled('review.errata')

export default rulesetPage('read-proposals', async ({ view, rights, ruleset, query }) => {
  const here = deskPaths.errata(ruleset)
  const hasPages = citesPages(view)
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
        {t('review.giveBookPages', { hasPages })}
      </Heading>
      <Narrow>
        <SearchForm
          action={here}
          label={t('review.bookAndPages', { hasPages })}
          placeholder={t('review.bookPages', { hasPages })}
          query={query.q}
        />
        {text && <Lookup view={view} rights={rights} text={text} />}
        {!text && view.errata.size === 0 && <p>{t('review.noErratumRecorded')}</p>}
        {!text && view.errata.size > 0 && (
          <ErrataList view={view} here={here} query={query}>
            {(erratum) => (
              <>
                <ErratumLink view={view} erratum={erratum} href={deskPaths.erratum(ruleset, erratum.id)} />
                <ImpactSummary impact={foresee(view, erratum, new Date())} />
              </>
            )}
          </ErrataList>
        )}
      </Narrow>
    </>
  )
})

function ImpactSummary({ impact: { rows, isVague } }: { impact: Foreseen }): ReactNode {
  return (
    <Muted>
      {isVague ? t('review.erratumHasNoPage') : t('review.impactSummary', { impact: describeImpact(rows) })}
    </Muted>
  )
}

async function Lookup({ view, rights, text }: { view: View; rights: Rights; text: string }): Promise<ReactNode> {
  const place = await attempt(async () => placeIn(view, text))
  if (!place.ok) return <Notice tone="warn">{place.message}</Notice>
  const { value } = place
  const erratum = { publication: value.publication?.id ?? null, ...locatorOf(value), date: null }
  return (
    <>
      <h2>{t('review.impactCorrection', { place: describeCorrected(view, erratum) })}</h2>
      <ImpactList
        impact={{ rows: impactRows(view, value, new Date()), isVague: isVague(value) }}
        href={(id) => deskPaths.ruling(view.slug, id)}
      />
      <StartButton view={view} rights={rights} change={{ kind: 'erratum', erratum }}>
        {t('review.recordErratumHere')}
      </StartButton>
    </>
  )
}

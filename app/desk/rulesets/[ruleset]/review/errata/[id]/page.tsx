import { deskPaths, paths, withQuery } from '@/components/paths'
import { ErratumMeta, ErratumWording } from '@/components/review/erratum-parts'
import { ImpactList } from '@/components/review/impact-list'
import { LinkButton } from '@/components/ui/button'
import { Cluster, Heading, Narrow } from '@/components/ui/layout'
import { erratumIn } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { filterFlagged } from '@/lib/domain/review/filter-flagged'
import { foresee } from '@/lib/domain/review/foresee'
import { readReview } from '@/lib/server/review/read-review'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../../desk-page'
import { StartButton } from '../../../../../start-button'

export const generateMetadata = titled('review.impactErratum')

export default deskPage<'ruleset' | 'id'>(async ({ actor, params }) => {
  const { view, rights, flagged, pending } = await readReview(actor, { ruleset: params.ruleset })
  const { slug } = view
  const erratum = erratumIn(view, params.id)
  const filter = { cause: `erratum:${erratum.id}` }
  const open = filterFlagged(flagged, filter, new Date())
  const untriaged = open.filter(([{ id }]) => !pending.has(id)).length
  return (
    <Narrow>
      <Heading title={erratum.title} above={<a href={deskPaths.errata(slug)}>{t('review.errata')}</a>} />
      <ErratumMeta view={view} erratum={erratum} />
      <ErratumWording view={view} erratum={erratum} as="h2" />
      <Cluster>
        {may(rights, 'review') && untriaged > 0 && (
          <LinkButton look="primary" href={withQuery(deskPaths.triage(slug), filter)}>
            {t('review.triageRulings', { count: untriaged })}
          </LinkButton>
        )}
        <StartButton view={view} rights={rights} change={{ kind: 'correct-erratum', corrects: erratum.id }}>
          {t('review.correctThisRecord')}
        </StartButton>
        <LinkButton href={paths.erratum(erratum.id)}>{t('review.publicPage')}</LinkButton>
      </Cluster>
      <h2>{t('review.impact')}</h2>
      {open.length > 0 && (
        <p>
          <a href={withQuery(deskPaths.flags(slug), filter)}>
            {t('review.rulingsAreFlaggedForIt', { count: open.length })}
          </a>
          .
        </p>
      )}
      <ImpactList impact={foresee(view, erratum, new Date())} href={(id) => deskPaths.ruling(slug, id)} />
    </Narrow>
  )
})

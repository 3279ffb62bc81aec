import { deskPaths, paths, withQuery } from '@/components/paths'
import { ErratumMeta, ErratumWording } from '@/components/review/erratum-parts'
import { ImpactList } from '@/components/review/impact-list'
import { LinkButton } from '@/components/ui/button'
import { Cluster, Heading, Muted, Narrow } from '@/components/ui/layout'
import { subjectInWords } from '@/lib/domain/ledger/review-cause'
import { erratumIn } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { filterFlagged } from '@/lib/domain/review/filter-queue'
import { foresee } from '@/lib/domain/review/foresee'
import { nameOfSubject, subjectOfErratum } from '@/lib/domain/terms/erratum-subject'
import { termsOfErratum } from '@/lib/domain/terms/term-errata'
import { listed } from '@/lib/domain/text'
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
  const subject = subjectOfErratum(view.register, erratum)
  const terms = termsOfErratum(view.register, erratum)
  const open = filterFlagged(flagged, filter, new Date())
  const untriaged = open.filter(([{ id }]) => !pending.has(id)).length
  return (
    <Narrow>
      <Heading title={erratum.title} above={<a href={deskPaths.errata(slug)}>{t('review.errata')}</a>} />
      <ErratumMeta view={view} erratum={erratum} />
      <Muted>
        {t('review.subjectOfErratum', {
          source: erratum.terms ? 'given' : subject ? 'title' : 'none',
          subject: subject ? subjectInWords(nameOfSubject(subject)) : '',
          count: terms.length,
          terms: listed(terms.map(({ name }) => name)),
        })}
      </Muted>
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

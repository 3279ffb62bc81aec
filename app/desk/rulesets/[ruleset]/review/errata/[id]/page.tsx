import { deskPaths, paths, withQuery } from '@/components/paths'
import { ErratumMeta, ErratumWording } from '@/components/review/erratum-parts'
import { ImpactList } from '@/components/review/impact-list'
import { LinkButton } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { erratumIn } from '@/lib/domain/ledger/view'
import { may } from '@/lib/domain/permissions'
import { filterFlagged } from '@/lib/domain/review/filter-flagged'
import { impactRows } from '@/lib/domain/review/foresee'
import { counted } from '@/lib/domain/text'
import { readReview } from '@/lib/server/review/read-review'
import { deskPage } from '../../../../../desk-page'
import { StartButton } from '../../../../../start-button'

export const metadata = { title: 'Impact of an erratum' }

export default deskPage<'ruleset' | 'id'>(async ({ actor, params }) => {
  const { view, rights, flagged, pending } = await readReview(actor, { ruleset: params.ruleset })
  const { slug } = view
  const erratum = erratumIn(view, params.id)
  const filter = { cause: `erratum:${erratum.id}` }
  const open = filterFlagged(flagged, filter, new Date())
  const untriaged = open.filter(([{ id }]) => !pending.has(id)).length
  return (
    <div className={layout.measure}>
      <Heading title={erratum.title} above={<a href={deskPaths.errata(slug)}>Errata</a>} />
      <ErratumMeta view={view} erratum={erratum} />
      <ErratumWording erratum={erratum} as="h2" />
      <div className={layout.row}>
        {may(rights, 'review') && untriaged > 0 && (
          <LinkButton look="primary" href={withQuery(deskPaths.triage(slug), filter)}>
            Triage {counted(untriaged, 'ruling')}
          </LinkButton>
        )}
        <StartButton view={view} rights={rights} change={{ kind: 'correct-erratum', corrects: erratum.id }}>
          Correct this record
        </StartButton>
        <LinkButton href={paths.erratum(erratum.id)}>Public page</LinkButton>
      </div>
      <h2>Impact</h2>
      {open.length > 0 && (
        <p>
          <a href={withQuery(deskPaths.flags(slug), filter)}>
            {counted(open.length, 'ruling is', 'rulings are')} flagged for it
          </a>
          .
        </p>
      )}
      <ImpactList rows={impactRows(view, erratum, new Date())} href={(id) => deskPaths.ruling(slug, id)} />
    </div>
  )
})

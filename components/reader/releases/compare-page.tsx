import { t } from '@/lib/domain/messages/message'
import { countNotes, describeNotes, releaseNotes } from '@/lib/domain/releases/notes'
import { releaseIn } from '@/lib/domain/releases/release'
import { paths, withQuery } from '../../paths'
import { Notes } from '../../releases/notes'
import { Heading } from '../../ui/layout'
import type { Routed } from '../routing/page'
import type { ServerVisit } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'
import { CompareForm } from './compare-form'

export async function comparePage({ source, params, query }: ServerVisit<'ruleset'>): Promise<Routed> {
  const latest = await source.ruleset(params.ruleset)
  const names = [query.from, query.to].flatMap((name) => name || [])
  // The earlier one comes first, whichever way they were chosen.
  const [from, to] = names.map((name) => releaseIn(latest, name)).sort((a, b) => a.sequence - b.sequence)
  if (!from) return { redirect: paths.releases(latest.slug) }
  const view = to ? await source.viewAtRelease(latest, to) : latest
  const notes = releaseNotes(await source.viewAtRelease(latest, from), view)

  const body = (
    <RulesetFrame view={latest} narrow>
      <Heading
        title={to ? t('reader.fromTo', { from: from.name, to: to.name }) : t('reader.fromToToday', { from: from.name })}
        above={<a href={paths.releases(latest.slug)}>{t('reader.releases')}</a>}
      >
        {notes.length > 0 && `${describeNotes(countNotes(notes))}.`}
      </Heading>
      <CompareForm view={latest} from={from} to={to} />
      <Notes
        view={view}
        notes={notes}
        here={withQuery(paths.compare(latest.slug), { from: from.id, to: to?.id })}
        query={query}
      />
    </RulesetFrame>
  )
  return { title: t('reader.compareReleases'), robots: 'noindex', body }
}

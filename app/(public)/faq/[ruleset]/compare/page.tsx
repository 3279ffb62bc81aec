import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { paths, withQuery } from '@/components/paths'
import { RulesetFrame } from '@/components/reader/ruleset-frame'
import { Notes } from '@/components/releases/notes'
import { Heading } from '@/components/ui/heading'
import { countNotes, describeNotes, releaseNotes } from '@/lib/domain/releases/notes'
import { releaseIn } from '@/lib/domain/releases/release'
import { viewAtRelease } from '@/lib/server/published/releases'
import { found, type PageProps, queryOf } from '@/lib/web/page'
import { loadRuleset } from '../../../load'
import { CompareForm } from './compare-form'

export const metadata = { title: 'Compare releases', robots: 'noindex' }

export default async function Compare(props: PageProps<'ruleset'>): Promise<ReactNode> {
  const latest = await loadRuleset((await props.params).ruleset)
  const query = await queryOf(props)
  const names = [query.from, query.to].flatMap((name) => name || [])
  // The earlier one comes first, whichever way they were chosen.
  const [from, to] = await found(() =>
    names.map((name) => releaseIn(latest, name)).sort((a, b) => a.sequence - b.sequence),
  )
  if (!from) redirect(paths.releases(latest.slug))
  const view = to ? await viewAtRelease(latest, to) : latest
  const notes = releaseNotes(await viewAtRelease(latest, from), view)

  return (
    <RulesetFrame view={latest} narrow>
      <Heading
        title={`From ${from.name} to ${to?.name ?? 'today'}`}
        above={<a href={paths.releases(latest.slug)}>Releases</a>}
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
}

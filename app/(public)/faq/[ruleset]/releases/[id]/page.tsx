import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { paths, pathsIn, withQuery } from '@/components/paths'
import { CopyLink } from '@/components/reader/copy-link'
import { RulesetFrame } from '@/components/reader/ruleset-frame'
import { Notes } from '@/components/releases/notes'
import { LinkButton } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { describeNotes, releaseNotes } from '@/lib/domain/releases/notes'
import { describeWithholding, releaseIn } from '@/lib/domain/releases/release'
import { viewAtRelease } from '@/lib/server/published/releases'
import { found, type PageProps, queryOf } from '@/lib/web/page'
import { loadRuleset } from '../../../../load'

export async function generateMetadata({ params }: PageProps<'ruleset' | 'id'>): Promise<Metadata> {
  const { ruleset, id } = await params
  const { name, counts } = await found(async () => releaseIn(await loadRuleset(ruleset), id))
  return { title: `Release ${name}`, description: `${describeNotes(counts)}.` }
}

export default async function ReleasePage(props: PageProps<'ruleset' | 'id'>): Promise<ReactNode> {
  const { ruleset, id } = await props.params
  const latest = await loadRuleset(ruleset)
  const { slug, releases } = latest
  const release = await found(() => releaseIn(latest, id))
  const previous = releases[releases.indexOf(release) - 1]
  const view = await viewAtRelease(latest, release)
  const here = paths.release(slug, release.id)

  return (
    <RulesetFrame view={latest} narrow>
      <Heading title={release.name} above={<a href={paths.releases(slug)}>Releases</a>}>
        Released on {describeDate(release.releasedAt)}.{' '}
        {previous ? (
          <>
            The notes compare it with <a href={paths.release(slug, previous.id)}>{previous.name}</a>.
          </>
        ) : (
          'It is the first release.'
        )}
      </Heading>
      {release.preface && <p className={layout.lines}>{release.preface}</p>}
      <div className={layout.row}>
        <LinkButton look="primary" href={pathsIn(view).faq(slug)}>
          Read the FAQ at this release
        </LinkButton>
        <LinkButton href={withQuery(paths.compare(slug), { from: release.id })}>What changed since</LinkButton>
        {!release.withheldAt && (
          <LinkButton href={withQuery(pathsIn(view).export(slug), { format: 'pdf' })}>PDF</LinkButton>
        )}
        <CopyLink label="Copy link" path={here} />
      </div>
      <div className={layout.card}>
        <p>
          {release.withheldAt ? (
            `${describeWithholding(release.withheldAt)} Its dataset`
          ) : (
            <a href={pathsIn(view).dataset(slug)} download={`${slug}-${release.id}.json`}>
              Download its dataset
            </a>
          )}
          : {release.size.toLocaleString('en')} bytes, at ledger entry {release.sequence}.
        </p>
        <p className={layout.muted}>
          SHA-256: <code>{release.sha256}</code>
        </p>
      </div>
      <Notes
        view={view}
        notes={releaseNotes(await viewAtRelease(latest, previous), view)}
        here={here}
        query={await queryOf(props)}
      />
    </RulesetFrame>
  )
}

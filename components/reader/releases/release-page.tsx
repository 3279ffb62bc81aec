import { describeDate } from '@/lib/domain/dates/describe-date'
import { describeNotes, releaseNotes } from '@/lib/domain/releases/notes'
import { describeWithholding, releaseIn } from '@/lib/domain/releases/release'
import { paths, pathsIn, withQuery } from '../../paths'
import { Notes } from '../../releases/notes'
import { LinkButton } from '../../ui/button'
import { Heading } from '../../ui/heading'
import layout from '../../ui/layout.module.css'
import { CopyLink } from '../copy-link'
import type { Routed } from '../routing/page'
import type { ServerVisit } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'

export async function releasePage({ source, params, query }: ServerVisit<'ruleset' | 'id'>): Promise<Routed> {
  const latest = await source.ruleset(params.ruleset)
  const { slug, releases } = latest
  const release = releaseIn(latest, params.id)
  const previous = releases[releases.indexOf(release) - 1]
  const view = await source.viewAtRelease(latest, release)
  const here = paths.release(slug, release.id)

  const body = (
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
        notes={releaseNotes(await source.viewAtRelease(latest, previous), view)}
        here={here}
        query={query}
      />
    </RulesetFrame>
  )
  return { title: `Release ${release.name}`, description: `${describeNotes(release.counts)}.`, body }
}

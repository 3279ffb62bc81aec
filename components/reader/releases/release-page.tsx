import { describeDate } from '@/lib/domain/dates/describe-date'
import { say, t } from '@/lib/domain/messages/message'
import { describeNotes, releaseNotes } from '@/lib/domain/releases/notes'
import { describeWithholding, releaseIn } from '@/lib/domain/releases/release'
import { paths, pathsIn, withQuery } from '../../paths'
import { Notes } from '../../releases/notes'
import { LinkButton } from '../../ui/button'
import { Cluster, Heading, Lines, Muted } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { linkTo, rich } from '../../ui/rich'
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
      <Heading title={release.name} above={<a href={paths.releases(slug)}>{t('reader.releases')}</a>}>
        {t('reader.releasedOn', { date: describeDate(release.releasedAt) })}{' '}
        {previous
          ? rich('reader.notesCompare', { link: <a href={paths.release(slug, previous.id)}>{previous.name}</a> })
          : t('reader.firstRelease')}
      </Heading>
      {release.preface && <Lines>{release.preface}</Lines>}
      <Cluster>
        <LinkButton look="primary" href={pathsIn(view).faq(slug)}>
          {t('reader.readFaqRelease')}
        </LinkButton>
        <LinkButton href={withQuery(paths.compare(slug), { from: release.id })}>
          {t('reader.changesSinceRelease')}
        </LinkButton>
        {!release.withheldAt && (
          <LinkButton href={withQuery(pathsIn(view).export(slug), { format: 'pdf' })}>{t('reader.pdf')}</LinkButton>
        )}
        <CopyLink label={t('reader.copyLink')} path={here} />
      </Cluster>
      <div className={layout.card}>
        <p>
          {release.withheldAt && `${say(describeWithholding(release.withheldAt))} `}
          {rich('reader.dataset', {
            isWithheld: Boolean(release.withheldAt),
            link: linkTo(pathsIn(view).dataset(slug), { download: `${slug}-${release.id}.json` }),
            size: release.size,
            sequence: release.sequence,
          })}
        </p>
        <Muted>{rich('reader.sha', { code: <code>{release.sha256}</code> })}</Muted>
      </div>
      <Notes
        view={view}
        notes={releaseNotes(await source.viewAtRelease(latest, previous), view)}
        here={here}
        query={query}
      />
    </RulesetFrame>
  )
  return {
    title: t('reader.releaseTitle', { name: release.name }),
    description: `${describeNotes(release.counts)}.`,
    body,
  }
}

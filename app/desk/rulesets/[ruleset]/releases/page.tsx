import { deskPaths, paths } from '@/components/paths'
import { Notes } from '@/components/releases/notes'
import { TextArea, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Card, Heading, Muted, Stack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { linkTo, rich } from '@/components/ui/rich'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { say, t } from '@/lib/domain/messages/message'
import { may, whyNot } from '@/lib/domain/permissions'
import { currentRulings } from '@/lib/domain/precedent/listings'
import { countNotes, describeNotes, releaseNotes } from '@/lib/domain/releases/notes'
import { listDestinations } from '@/lib/server/destinations/read-destinations'
import { viewAtRelease } from '@/lib/server/published/releases'
import { listReleasesNaming } from '@/lib/server/releases/list-naming'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../desk-page'
import { DestinationList } from '../destinations/status'
import columns from '../two-columns.module.css'
import { releaseAction } from './actions'
import { Withholding } from './withholding'

export const generateMetadata = titled('release.releases')

export default rulesetPage('read-proposals', async ({ actor, view, rights, query }) => {
  const { slug, releases, sequence } = view
  const last = releases.at(-1)
  const notes = releaseNotes(await viewAtRelease(view, last), view)
  const changes = describeNotes(countNotes(notes))
  const destinations = await listDestinations(actor, { ruleset: slug })
  const refusal = whyNot(rights, 'release')
  const doubted = currentRulings(view).filter(({ underReview }) => underReview.length > 0).length

  return (
    <div className={columns.page}>
      <Heading title={t('release.releases')}>
        {last
          ? rich('release.latestSeeAll', {
              latest: <a href={paths.release(slug, last.id)}>{last.name}</a>,
              date: describeDate(last.releasedAt),
              all: linkTo(paths.releases(slug)),
              changes,
            })
          : t('release.noneYetFirst', { changes })}
      </Heading>
      <section className={`${layout.card} ${columns.side}`}>
        {last && last.id === query.named && (
          <Notice tone="good" role="status">
            <p>{rich('release.releasedYouCan', { name: last.name, link: linkTo(`${deskPaths.events(slug)}/new`) })}</p>
          </Notice>
        )}
        <h2>{t('release.nameARelease')}</h2>
        <Muted>
          {refusal ? say(refusal) : t('release.fixesFaqDataset')}
          {doubted > 0 && ` ${t('release.rulingsWouldUnder', { count: doubted })}`}
        </Muted>
        {!refusal && (
          <Form action={releaseAction.bind(null, slug, sequence)} confirm={t('release.releaseCanNever')}>
            <TextField name="name" {...labelAndHint('release.name')} />
            <TextArea name="preface" {...labelAndHint('release.prefaceOptional')} />
            <Submit>{t('release.nameTheRelease')}</Submit>
          </Form>
        )}
      </section>
      <Stack>
        {destinations.length > 0 && (
          <Card title={t('desk.destinations')} isLandmark>
            <DestinationList view={view} destinations={destinations} />
          </Card>
        )}
        <Withholding
          ruleset={slug}
          releases={await listReleasesNaming(actor, { ruleset: slug })}
          mayWithhold={may(rights, 'withhold')}
        />
        {notes.length > 0 && <Notes view={view} notes={notes} here={deskPaths.releases(slug)} query={query} />}
      </Stack>
    </div>
  )
})

import { deskPaths, paths } from '@/components/paths'
import { Notes } from '@/components/releases/notes'
import { TextArea, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { may, whyNot } from '@/lib/domain/permissions'
import { currentRulings } from '@/lib/domain/precedent/listings'
import { countNotes, describeNotes, releaseNotes } from '@/lib/domain/releases/notes'
import { counted } from '@/lib/domain/text'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { viewAtRelease } from '@/lib/server/published/releases'
import { listReleasesNaming } from '@/lib/server/releases/list-naming'
import { deskPage } from '../../../desk-page'
import columns from '../two-columns.module.css'
import { releaseAction } from './actions'
import { Withholding } from './withholding'

export const metadata = { title: 'Releases' }

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'read-proposals')
  const { slug, releases, sequence } = view
  const last = releases.at(-1)
  const notes = releaseNotes(await viewAtRelease(view, last), view)
  const refusal = whyNot(rights, 'release')
  const doubted = currentRulings(view).filter(({ underReview }) => underReview.length > 0).length

  return (
    <div className={columns.page}>
      <Heading title="Releases">
        {last ? (
          <>
            The latest is <a href={paths.release(slug, last.id)}>{last.name}</a>, of {describeDate(last.releasedAt)}.{' '}
            <a href={paths.releases(slug)}>See all releases</a>. Since then:{' '}
          </>
        ) : (
          'There is none yet. The first would have: '
        )}
        {describeNotes(countNotes(notes)).toLowerCase()}.
      </Heading>
      <section className={`${layout.card} ${columns.side}`}>
        {last && last.id === query.named && (
          <Notice tone="good" role="status">
            <p>
              “{last.name}” is released. You can now <a href={`${deskPaths.events(slug)}/new`}>make an event pack</a>{' '}
              from it.
            </p>
          </Notice>
        )}
        <h2>Name a release</h2>
        <p className={layout.muted}>
          {refusal ?? 'It fixes the FAQ and its dataset as they stand now, with these notes, at a permanent address.'}
          {doubted > 0 && ` ${counted(doubted, 'ruling')} would be in it as under review.`}
        </p>
        {!refusal && (
          <Form
            action={releaseAction.bind(null, slug, sequence)}
            confirm="A release can never be changed or removed. Name it?"
          >
            <TextField name="name" label="Name" hint="Such as “Spring season” or a version number." />
            <TextArea name="preface" label="Preface (optional)" hint="Readers see it above the notes." />
            <Submit>Name the release</Submit>
          </Form>
        )}
      </section>
      <div className={layout.stack}>
        <Withholding
          ruleset={slug}
          releases={await listReleasesNaming(actor, { ruleset: slug })}
          mayWithhold={may(rights, 'withhold')}
        />
        {notes.length > 0 && <Notes view={view} notes={notes} here={deskPaths.releases(slug)} query={query} />}
      </div>
    </div>
  )
})

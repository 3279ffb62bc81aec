import { Ago } from '@/components/ui/ago'
import { joinFacts } from '@/components/ui/facts'
import { Heading, Muted, RowList } from '@/components/ui/layout'
import { describeJob } from '@/lib/domain/jobs'
import { t } from '@/lib/domain/messages/message'
import { listJobs } from '@/lib/server/jobs/list-jobs'
import { readableRulesets } from '@/lib/server/readers/read-private'
import { titled } from '@/lib/web/page'
import { deskPage } from '../desk-page'

export const generateMetadata = titled('job.jobs')

export default deskPage(async ({ actor }) => {
  const jobs = await listJobs(actor)
  const titles = new Map((await readableRulesets(actor)).map(({ slug, settings }) => [slug, settings.title]))
  return (
    <>
      <Heading title={t('job.jobs')}>{t('job.about')}</Heading>
      {jobs.length === 0 && <p>{t('job.none')}</p>}
      <RowList>
        {jobs.map((job) => (
          <li key={job.id}>
            <strong>{describeJob(job)}</strong>
            {job.lastError && <p>{job.lastError}</p>}
            <Muted>
              {joinFacts([
                job.ruleset && (titles.get(job.ruleset) ?? job.ruleset),
                job.askedBy,
                job.attempts > 1 && t('job.attempts', { attempts: job.attempts }),
              ])}{' '}
              · <Ago time={job.queuedAt} />
            </Muted>
          </li>
        ))}
      </RowList>
    </>
  )
})

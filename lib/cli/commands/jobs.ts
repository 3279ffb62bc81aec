import { Command } from 'commander'
import { describeJob, type ListedJob } from '../../domain/jobs'
import { type CommonOptions, callApi, withCommonOptions } from '../connect'

export const jobsCommand = withCommonOptions(
  new Command('jobs').description('list the latest imports, backups and other slow work, and how each ended'),
).action(async (options: CommonOptions) => {
  const json = await callApi(options, '/jobs')
  const { jobs }: { jobs: ListedJob[] } = JSON.parse(json)
  console.log(options.json ? json : jobs.map(describeListed).join('\n') || 'There have been no jobs lately.')
})

function describeListed(job: ListedJob): string {
  const facts = [job.ruleset, job.askedBy, job.attempts > 1 && `attempt ${job.attempts}`].filter(Boolean)
  const line = `${job.queuedAt.slice(0, 16).replace('T', ' ')} UTC  ${describeJob(job)} (${facts.join(', ')})`
  return job.lastError ? `${line}\n  ${job.lastError}` : line
}

import { setTimeout as sleep } from 'node:timers/promises'
import { startDeliveries } from '@/lib/server/background/deliveries'
import { startFetches } from '@/lib/server/background/fetches'
import { awaitBackgroundJobs } from '@/lib/server/background/run-due'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { findNewerData } from '../../server/db/newer-data'
import { newSecret } from '../../server/digest'
import { explain } from '../../server/failure'
import { makeJobsDue, resumeJobs } from '../../server/jobs/resume'
import { startRunner } from '../../server/jobs/runner'
import { upkeep } from '../../server/jobs/upkeep'
import { logEvent } from '../../server/logging'
import { offerSetup } from '../../server/members/offer-setup'
import { deliverMail } from '../../server/notifications/deliver'
import { announceMail } from '../../server/notifications/outbox'
import { followRulesets, queueRefresh } from '../../server/published/current'
import { firstStart } from '../../server/sample/first-start'
import type { SampleSignIn } from '../../server/sample/load-sample'
import { sweep } from '../../server/voting/sweep'
import { claimDatabase } from './claim-database'
import { logConsole } from './console-log'
import type { Environment } from './environment'
import { startHttpServer } from './http-server'
import { repeat } from './repeat'
import { removeServerFile, writeServerFile } from './server-file'

const SWEEP_MS = 60_000
const QUEUE_MS = 2000
/** How long a job gets at shutdown. Its sender is then told, while requests still have time. */
const JOB_GRACE_MS = 4000
/** How long all of shutting down may take, even with a stalled database. Docker kills a process after ten seconds. */
const SHUTDOWN_MS = 8000
const UPKEEP_MS = 10 * 60_000
/** PostgreSQL announces a change at once. This is for an announcement that a pooler or an outage swallowed. */
const POLL_MS = 1000

export interface Started {
  url: string
  /** Null on PostgreSQL. */
  dataFolder: string | null
  signIns: SampleSignIn[]
  setupUrl: string | null
}

interface Running extends Started {
  /** Settles if a newer program migrates the database, which this one must then leave alone. */
  outdated: Promise<Refusal>
  stop(): Promise<void>
}

export async function serve(
  environment: Environment,
  { root, sample, dev }: { root: string; sample: boolean; dev: boolean },
): Promise<Running> {
  const dataFolder = environment.databaseUrl ? null : environment.dataFolder
  const { mail } = environment
  const claim = await claimDatabase(environment, root)
  if ('server' in claim) {
    throw new Refusal('conflict', msg('startup.runningAlready', { dataFolder, url: claim.server.url }))
  }

  if (!dev) logConsole()
  try {
    // Listening comes first: a port in use must not cost the sample's passwords, which are shown only once.
    const operatorToken = newSecret()
    const http = await startHttpServer(environment, { root, operatorToken, dev })
    const url = environment.publicUrl ?? http.url
    const signIns = await firstStart(sample && dataFolder !== null)
    const setup = await offerSetup()
    if (dataFolder) await writeServerFile(dataFolder, { url: http.url, token: operatorToken })
    await announceMail(mail && url)
    const stopFollowing = await followRulesets()
    await makeJobsDue().catch(explain)
    const stopRunner = startRunner()
    http.open()

    const tasks = [repeat(sweep, SWEEP_MS), repeat(upkeep, UPKEEP_MS), repeat(queueRefresh, POLL_MS)]
    tasks.push(repeat(resumeJobs, QUEUE_MS))
    tasks.push(
      repeat(() => startDeliveries(url), QUEUE_MS),
      repeat(startFetches, QUEUE_MS),
    )
    if (mail) tasks.push(repeat(() => deliverMail(mail), QUEUE_MS))
    const outdated = new Promise<Refusal>((resolve) => {
      if (!dataFolder)
        tasks.push(repeat(() => findNewerData().then((newer) => void (newer && resolve(newer))), POLL_MS))
    })

    const windDown = async (): Promise<'finished'> => {
      const stopped = Promise.all([
        ...tasks.map((stopTask) => stopTask()),
        stopRunner(JOB_GRACE_MS),
        awaitBackgroundJobs(JOB_GRACE_MS),
      ])
      if (dataFolder) await removeServerFile(dataFolder)
      await http.close()
      await stopped
      await stopFollowing()
      await claim.database.close()
      return 'finished'
    }
    const stop = async (): Promise<void> => {
      // Whatever was acknowledged is committed, so ending without the rest loses none of it.
      const outcome = await Promise.race([windDown(), sleep(SHUTDOWN_MS, 'late', { ref: false })])
      if (outcome === 'finished') logEvent('info', 'server.stopped')
      else logEvent('warn', 'server.stopped', { message: 'The database or the mail server did not answer in time.' })
    }
    return { url, dataFolder, signIns, setupUrl: setup && url + setup.path, outdated, stop }
  } catch (error) {
    await claim.database.close()
    throw error
  }
}

import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { upkeep } from '../../server/backup/upkeep'
import { findNewerData } from '../../server/db/newer-data'
import { newSecret } from '../../server/digest'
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
const MAIL_MS = 2000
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
    http.open()

    const tasks = [repeat(sweep, SWEEP_MS), repeat(upkeep, UPKEEP_MS), repeat(queueRefresh, POLL_MS)]
    if (mail) tasks.push(repeat(() => deliverMail(mail), MAIL_MS))
    const outdated = new Promise<Refusal>((resolve) => {
      if (!dataFolder)
        tasks.push(repeat(() => findNewerData().then((newer) => void (newer && resolve(newer))), POLL_MS))
    })

    const stop = async (): Promise<void> => {
      const stopped = Promise.all(tasks.map((stopTask) => stopTask()))
      if (dataFolder) await removeServerFile(dataFolder)
      await http.close()
      await stopped
      await stopFollowing()
      await claim.database.close()
      logEvent('info', 'server.stopped')
    }
    return { url, dataFolder, signIns, setupUrl: setup && url + setup.path, outdated, stop }
  } catch (error) {
    await claim.database.close()
    throw error
  }
}

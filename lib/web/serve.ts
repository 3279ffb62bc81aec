import { Refusal } from '../domain/refusal'
import { newSecret } from '../server/digest'
import { deliverMail } from '../server/inbox/deliver'
import { announceMail } from '../server/inbox/outbox'
import { offerSetup } from '../server/members/offer-setup'
import { sweep } from '../server/proposals/sweep'
import { firstStart } from '../server/sample/first-start'
import type { SampleSignIn } from '../server/sample/load-sample'
import { claimDatabase } from './claim-database'
import type { Environment } from './environment'
import { startHttpServer } from './http-server'
import { repeat } from './repeat'
import { removeServerFile, writeServerFile } from './server-file'

const SWEEP_MS = 60_000
const MAIL_MS = 2000

export interface Started {
  url: string
  /** Null on PostgreSQL. */
  dataFolder: string | null
  signIns: SampleSignIn[]
  setupUrl: string | null
}

export async function serve(
  environment: Environment,
  { root, sample, dev }: { root: string; sample: boolean; dev: boolean },
): Promise<Started & { stop(): Promise<void> }> {
  const dataFolder = environment.databaseUrl ? null : environment.dataFolder
  const { mail } = environment
  const claim = await claimDatabase(environment, root)
  if ('server' in claim) {
    throw new Refusal(
      'conflict',
      `Lawspeaker is already running on ${dataFolder}, at ${claim.server.url}. Only one process can use a data folder.`,
    )
  }

  try {
    // Listening comes first: a port in use must not cost the sample's passwords, which are shown only once.
    const operatorToken = newSecret()
    const http = await startHttpServer(environment, { root, operatorToken, dev })
    const url = environment.publicUrl ?? http.url
    const signIns = await firstStart(sample && dataFolder !== null)
    const setup = await offerSetup()
    if (dataFolder) await writeServerFile(dataFolder, { url: http.url, token: operatorToken })
    await announceMail(mail && url)
    http.open()

    const chores = [repeat(sweep, SWEEP_MS), ...(mail ? [repeat(() => deliverMail(mail), MAIL_MS)] : [])]

    const stop = async (): Promise<void> => {
      const stopped = Promise.all(chores.map((stopChore) => stopChore()))
      if (dataFolder) await removeServerFile(dataFolder)
      await http.close()
      await stopped
      await claim.database.close()
    }
    return { url, dataFolder, signIns, setupUrl: setup && url + setup.path, stop }
  } catch (error) {
    await claim.database.close()
    throw error
  }
}

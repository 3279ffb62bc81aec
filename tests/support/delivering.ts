import { onTestFinished, vi } from 'vitest'
import { startDeliveries } from '@/lib/server/background/deliveries'
import { awaitBackgroundJobs } from '@/lib/server/background/run-due'
import { db } from '@/lib/server/db/installation'
import { readDestination } from '@/lib/server/destinations/read-destinations'
import { addDestination } from '@/lib/server/destinations/save-destination'
import { nameRelease } from '@/lib/server/releases/name-release'
import { newClub, OPERATOR } from './club'

export const ORIGIN = 'https://faq.example'

/** Lets this test reach its own servers, and gives up on a silent one soon. */
export function allowLoopback(seconds = 20) {
  vi.stubEnv('LAWSPEAKER_ALLOW_ADDRESSES', '127.0.0.1')
  vi.stubEnv('LAWSPEAKER_SEND_TIMEOUT', String(seconds))
  onTestFinished(() => vi.unstubAllEnvs())
}

export async function started(starting) {
  const server = await starting
  onTestFinished(() => server.close())
  return server
}

/** One round of what a server does every two seconds. With `isLater`, the waits between tries have passed. */
export async function deliver({ isLater = true } = {}) {
  if (isLater) await db().job.updateMany({ where: { kind: 'delivery' }, data: { dueAt: new Date() } })
  await startDeliveries(ORIGIN)
  await awaitBackgroundJobs(60_000)
}

/** A club that can connect destinations. They are removed after the test, so that no later one delivers to them. */
export async function publishingClub(making = newClub()) {
  allowLoopback()
  const club = await making
  const { ruleset } = club
  onTestFinished(() => db().destination.deleteMany())
  return {
    ...club,
    release: (name, preface = '') => nameRelease(club.bo, { ruleset, name, preface }),
    async connect(settings, secret = '') {
      const saved = await addDestination(OPERATOR, { ruleset, name: 'There', settings, secret })
      const ref = { ruleset, destination: saved.id }
      return { ref, settings, secret: saved.secret, status: () => readDestination(OPERATOR, ref) }
    },
  }
}

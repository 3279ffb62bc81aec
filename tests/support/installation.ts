import { encode } from 'next-auth/jwt'
import { onTestFinished } from 'vitest'
import { loadSessionSecret } from '@/lib/server/members/session-secret'
import { createToken } from '@/lib/server/members/tokens'
import { openEmbedded, openPostgres } from '@/lib/server/startup/open-database'
import { newClub, newPerson } from './club'
import { newPostgresDatabase } from './postgres'
import { program, removeFolder, scratchFolder } from './program'

/** PostgreSQL where there is a test server, as under `npm run test:postgres`. */
export const DATABASE = process.env.TEST_DATABASE_URL ? 'PostgreSQL' : 'embedded'

/** An empty installation for the built program. `atEnd` takes its cleaning up. */
export async function newInstallation(
  kind = DATABASE,
  { url = '', folder = scratchFolder(), atEnd = onTestFinished } = {},
) {
  atEnd(() => removeFolder(folder))
  const env = { LAWSPEAKER_DATA: folder, DATABASE_URL: kind === 'embedded' ? '' : url || (await newPostgresDatabase()) }
  return {
    folder,
    env,
    cli: program(env),
    /** Starts a server, which the test need not stop. */
    async serve(more = {}, ...args) {
      const server = await program({ ...env, ...more }).serve('--empty', ...args)
      atEnd(() => server.stop('SIGKILL'))
      return server
    },
    /** Lets the work call use cases on it, in this process. */
    async within(work) {
      const root = process.cwd()
      const database = await (env.DATABASE_URL
        ? openPostgres(env.DATABASE_URL, root)
        : openEmbedded(folder, root, async () => {}))
      try {
        return await work()
      } finally {
        await database.close()
      }
    },
  }
}

/** A person with an API token and a session's cookie. */
export async function equipped(person) {
  const session = await encode({ token: { ticket: { id: person.id, epoch: 0 } }, secret: await loadSessionSecret() })
  return {
    ...person,
    token: (await createToken(person, { name: 'test' })).token,
    cookie: `next-auth.session-token=${session}`,
  }
}

/** A club whose members, and an admin, can call a server. */
export async function equippedClub() {
  const club = await newClub()
  const [ada, bo, cy] = [await equipped(club.ada), await equipped(club.bo), await equipped(club.cy)]
  return { ...club, ada, bo, cy, admin: await equipped(await newPerson('Root', true)) }
}

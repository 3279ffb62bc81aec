import { db } from '../db/installation'
import { newSecret } from '../digest'

/** Made at the first start and kept in the database, so there is no default and every process shares it. */
export async function loadSessionSecret(): Promise<string> {
  const key = 'session-secret'
  await db().setting.createMany({ data: { key, value: newSecret() }, skipDuplicates: true })
  return (await db().setting.findUniqueOrThrow({ where: { key } })).value
}

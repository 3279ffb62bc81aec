import { type Restored, restore } from '../../server/backup/restore'
import type { Environment } from './environment'

/** The one command that works outside the API, since it replaces the database that the API needs. */
export function restoreInto(
  { databaseUrl, dataFolder }: Environment,
  root: string,
  file: string,
  replace: boolean,
): Promise<Restored> {
  return restore({ file, replace, root, dataFolder, databaseUrl })
}

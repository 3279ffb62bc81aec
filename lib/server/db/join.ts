import { requireFiles } from './embedded'
import { requireRoom } from './free-space'
import { type Location, setInstallation } from './installation'
import { listen, snapshotOf } from './postgres'
import { connectPrisma } from './prisma'

export interface OpenDatabase {
  close(): Promise<void>
}

/** Makes a database that is running and migrated the process's own. Closing it calls `closeEngine` last. */
export function joinDatabase(location: Location, closeEngine?: () => Promise<void>): OpenDatabase {
  const { address, schema, folder } = location
  const client = connectPrisma(address, schema)
  setInstallation({
    ...location,
    client,
    snapshot: snapshotOf(address),
    embedded: folder
      ? { folder, requireFiles: () => requireFiles(folder), requireRoom: () => requireRoom(folder) }
      : undefined,
    listen: address.isEmbedded ? undefined : (onChange) => listen(address, onChange),
  })
  return {
    async close() {
      setInstallation(undefined)
      await client.$disconnect()
      await closeEngine?.()
    },
  }
}

import { createDecoder, readVarString, readVarUint, readVarUint8Array } from 'lib0/decoding'

/** Hocuspocus's `Sync` and `SyncReply`. */
const SYNC_MESSAGES = [0, 4]
/** The Yjs sync protocol's first step, which asks for an update and holds none. */
const SYNC_REQUEST = 0

/** The Yjs update in one of Hocuspocus's messages, with its document's name. Null if it holds none. */
export function updateIn(message: Uint8Array): { name: string; update: Uint8Array } | null {
  const decoder = createDecoder(message)
  const name = readVarString(decoder)
  if (!SYNC_MESSAGES.includes(readVarUint(decoder)) || readVarUint(decoder) === SYNC_REQUEST) return null
  return { name, update: readVarUint8Array(decoder) }
}

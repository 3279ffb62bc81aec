import { Readable, Writable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createGzip } from 'node:zlib'
import { extract, pack } from 'tar-stream'

export interface Member {
  name: string
  bytes: Uint8Array
}

/** What PostgreSQL can hold in one field. */
const MAX_MEMBER_BYTES = 1024 ** 3

/** Fewer and larger chunks than zlib's own, since each may have to pass to another process. */
const CHUNK_BYTES = 256 * 1024

/** Writes a gzipped tar file, holding one member in memory at a time. It waits for each write, and leaves `output` open. */
export async function writeArchive(members: AsyncIterable<Member>, output: Writable): Promise<void> {
  const tar = pack()
  const fill = async (): Promise<void> => {
    for await (const { name, bytes } of members) {
      await new Promise<void>((resolve, reject) => {
        tar.entry({ name, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve())).on('error', reject)
      })
    }
    tar.finalize()
  }
  const filled = fill().catch((error: Error) => tar.destroy(error))
  const drain = new Writable({ write: (chunk, _encoding, done) => void output.write(chunk, done) })
  // A failed write reaches its callback too.
  output.on('error', () => {})
  await pipeline(Readable.from(tar), createGzip({ chunkSize: CHUNK_BYTES }), drain).finally(() => filled)
}

/** The files of a tar file, in order. A gzipped one ends without an error only once its checksum has held. */
export async function* readArchive(input: Readable, isGzipped: boolean): AsyncGenerator<Member> {
  const tar = extract()
  const piped = pipeline([input, ...(isGzipped ? [createGunzip()] : []), tar as unknown as Writable]).then(
    () => null,
    (error: Error) => error,
  )
  for await (const entry of tar) {
    const { name, size, type } = entry.header
    if (size > MAX_MEMBER_BYTES) throw new Error(`${name} is too large`)
    const bytes = await buffer(entry as AsyncIterable<Uint8Array>)
    if (type === 'file') yield { name, bytes }
  }
  const error = await piped
  if (error) throw error
}

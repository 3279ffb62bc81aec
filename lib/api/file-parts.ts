import { z } from 'zod'

const MESSAGE = 'Send each file as a part named “file”.'
const file = z.instanceof(File, { error: MESSAGE }).meta({ type: 'string', format: 'binary' })

export const fileParts = z.union([file, z.array(file)], MESSAGE)

export function readParts(parts: File | File[]): Promise<{ name: string; bytes: Uint8Array }[]> {
  return Promise.all(
    [parts].flat().map(async (part) => ({ name: part.name, bytes: new Uint8Array(await part.arrayBuffer()) })),
  )
}

import { z } from 'zod'
import { zodError } from '../domain/input'

const MESSAGE = zodError('api.needsFilePart')
const file = z.instanceof(File, { error: MESSAGE }).meta({ type: 'string', format: 'binary' })

export const fileParts = z.union([file, z.array(file)], MESSAGE)

export function readParts(parts: File | File[]): Promise<{ name: string; bytes: Uint8Array }[]> {
  return Promise.all(
    [parts].flat().map(async (part) => ({ name: part.name, bytes: new Uint8Array(await part.arrayBuffer()) })),
  )
}

import { z } from 'zod'
import { MAX_IMPORT_BYTES } from '../../domain/imports/limits'
import { requiredLine } from '../../domain/input'
import { type Message, msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { showablePicture } from '../../formats/evidence/picture'
import { readUpload, type Upload } from '../../formats/evidence/read-upload'

export const fileSchema = z.strictObject({
  name: requiredLine('label.filesName', 500),
  bytes: z.custom<Uint8Array>(ArrayBuffer.isView),
})

/** Reads the files, or refuses with a problem on the field `files`. */
export async function readUploads(files: z.output<typeof fileSchema>[]): Promise<Upload[]> {
  const refusal = (code: Refusal['code'], message: Message): Refusal =>
    new Refusal(code, message, [{ field: 'files', message }])
  if (files.reduce((size, file) => size + file.bytes.byteLength, 0) > MAX_IMPORT_BYTES)
    throw refusal('too-large', msg('evidence.filesLargerThan'))
  const uploads: Upload[] = []
  for (const { name, bytes } of files) {
    try {
      uploads.push(await readWholeUpload(name, bytes))
    } catch (error) {
      throw error instanceof Refusal
        ? refusal(error.code, msg('evidence.cannotRead', { name, message: error.detail }))
        : error
    }
  }
  return uploads
}

/** A picture is decoded to its end, so that one which was cut off is refused while its sender can still send it again. */
export async function readWholeUpload(name: string, bytes: Uint8Array, encoding?: string): Promise<Upload> {
  const upload = await readUpload(name, bytes, encoding)
  if (upload.format === 'image') await showablePicture(bytes)
  return upload
}

export function typedUpload(text: string): Upload {
  return { name: '', bytes: Buffer.from(text), format: 'text', mediaType: 'text/plain', pages: [text] }
}

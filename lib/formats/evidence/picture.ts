import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'

/** In pixels, which is enough to read a photographed page. */
const MAX_SIDE = 2400
/** Admits the 200-megapixel photos of some phones, and bounds the memory that decoding takes. */
const MAX_PIXELS = 210_000_000

/** A picture fit to show: upright, no larger than a screen needs, and encoded anew with none of its metadata. */
export async function showablePicture(bytes: Uint8Array): Promise<Buffer> {
  const { default: sharp } = await import('sharp')
  try {
    return await sharp(bytes, { limitInputPixels: MAX_PIXELS, failOn: 'error' })
      .autoOrient()
      .resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .jpeg({ quality: 85 })
      .toBuffer()
  } catch {
    throw new Refusal('invalid', msg('evidence.pictureCutOff'))
  }
}

import { createHash } from 'node:crypto'
import { msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
/** A picture as it is stored and served. */
export interface StoredPicture {
  name: string
  bytes: Uint8Array
}

/** The longest side in pixels, for each use. A diagram must stay readable in print, and a symbol is as high as a line. */
const MAX_SIDES = { diagram: 1600, term: 700, logo: 240, symbol: 96 }
export type PictureUse = keyof typeof MAX_SIDES
export const PICTURE_USES = Object.keys(MAX_SIDES) as [PictureUse, ...PictureUse[]]
/** Admits the 50-megapixel photos of most phones, and bounds the memory that decoding takes. */
const MAX_PIXELS = 60_000_000
const MAX_PICTURE_BYTES = 20 * 1024 * 1024

/**
 * Makes a picture fit to publish: upright, no larger than its use needs, and encoded anew with none of its metadata, so
 * with no location. A photo becomes a JPEG, and a drawing a PNG. The same bytes give the same name.
 */
export async function toStoredPicture(given: Uint8Array, use: PictureUse): Promise<StoredPicture> {
  if (given.length > MAX_PICTURE_BYTES)
    throw new Refusal('too-large', msg('ruling.pictureTooLarge', { max: MAX_PICTURE_BYTES / 1024 / 1024 }))
  const { default: sharp } = await import('sharp')
  try {
    const image = sharp(given, { limitInputPixels: MAX_PIXELS, failOn: 'error' })
    const { format, hasAlpha } = await image.metadata()
    const isPhoto = use === 'term' ? !hasAlpha : use === 'diagram' && ['jpeg', 'heif', 'tiff'].includes(format)
    // A drawing in SVG has no pixels to lose, so it is drawn at the full size.
    image.autoOrient().resize(MAX_SIDES[use], MAX_SIDES[use], { fit: 'inside', withoutEnlargement: format !== 'svg' })
    const bytes = await (isPhoto
      ? image.flatten({ background: 'white' }).jpeg({ quality: 85 })
      : image.png()
    ).toBuffer()
    return { name: `${createHash('sha256').update(bytes).digest('hex')}.${isPhoto ? 'jpg' : 'png'}`, bytes }
  } catch {
    throw new Refusal('invalid', msg('ruling.pictureUnreadable', { max: MAX_PIXELS / 1_000_000 }))
  }
}

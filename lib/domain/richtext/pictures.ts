import { z } from 'zod'
import { requiredLine, zodError } from '../input'

/** A stored picture is named by the SHA-256 of its bytes, and its format. */
export const PICTURE_NAME = /^[\da-f]{64}\.(png|jpg)$/
export const pictureName = z.string().regex(PICTURE_NAME, zodError('ruling.notAPicture'))
export const MAX_DESCRIPTION = 1000

/** A picture in an answer or an erratum, with what it shows in words. */
export const diagramSchema = z.strictObject({
  picture: pictureName,
  description: requiredLine('label.diagramsDescription', MAX_DESCRIPTION),
})
export type Diagram = z.output<typeof diagramSchema>

export function picturePath(picture: string): string {
  return `/pictures/${picture}`
}

/** The address of a term's or a symbol's picture, which is stored here or on another site. */
export function pictureAddress(picture: string | undefined): string | null {
  return picture && PICTURE_NAME.test(picture) ? picturePath(picture) : (picture ?? null)
}

/** The name of the picture at an address of this site, if there is one. */
export function pictureAt(path: string): string | undefined {
  const name = path.startsWith(picturePath('')) ? path.slice(picturePath('').length) : ''
  return PICTURE_NAME.test(name) ? name : undefined
}

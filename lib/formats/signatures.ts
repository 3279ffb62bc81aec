import { filetypename } from 'magic-bytes.js'

/** The kinds of file that are not text and that Lawspeaker reads or names, by the library's name for each type. */
const KINDS = {
  pdf: 'pdf',
  zip: 'zip',
  gz: 'gzip',
  '7z': 'archive',
  rar: 'archive',
  doc: 'oldOffice',
  rtf: 'rtf',
} as const

const PICTURE_TYPES = new Map(
  Object.entries({
    jpg: 'jpeg',
    png: 'png',
    gif: 'gif',
    webp: 'webp',
    tif: 'tiff',
    tiff: 'tiff',
    avif: 'avif',
    heif: 'heic',
  }),
)

/** Gives what a file is by its first bytes, never by its name. Word and Excel files are zips. Text gives nothing. */
export function kindOfFile(bytes: Uint8Array): (typeof KINDS)[keyof typeof KINDS] | 'picture' | undefined {
  return pictureType(bytes) ? 'picture' : KINDS[filetypename(bytes)[0] as keyof typeof KINDS]
}

/** Gives the media type of a picture, such as "image/jpeg". */
export function pictureType(bytes: Uint8Array): string | undefined {
  const type = PICTURE_TYPES.get(filetypename(bytes)[0] ?? '')
  return type && `image/${type}`
}

/** PDF readers allow blank lines before the header, and some web servers add them. */
export function isPdf(bytes: Uint8Array): boolean {
  return kindOfFile(bytes.subarray(bytes.findIndex((byte) => byte > 0x20))) === 'pdf'
}

export function isZip(bytes: Uint8Array): boolean {
  return kindOfFile(bytes) === 'zip'
}

export function isGzip(bytes: Uint8Array): boolean {
  return kindOfFile(bytes) === 'gzip'
}

/** An XML declaration or a comment, which may come before the first tag. */
const PROLOGUE = String.raw`<\?xml[^>]*>\s*|<!--[\s\S]{0,2000}?-->\s*`

/** Whether the text's first tag is one of `names`, which are parted by "|". */
export function opensWithTag(text: string, names: string): boolean {
  return new RegExp(String.raw`^(${PROLOGUE}){0,5}<(${names})\b`, 'i').test(text)
}

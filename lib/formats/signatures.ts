// What a file is, by its first bytes and never by its name.

const PICTURES: [start: RegExp, type: string][] = [
  [/^\xff\xd8\xff/, 'jpeg'],
  [/^\x89PNG/, 'png'],
  [/^GIF8[79]a/, 'gif'],
  [/^RIFF.{4}WEBP/s, 'webp'],
  [/^(II\*\0|MM\0\*)/, 'tiff'],
  [/^.{4}ftypavif/s, 'avif'],
  [/^.{4}ftyp(hei|mif1)/s, 'heic'],
]

function startOf(bytes: Uint8Array, length: number): string {
  return Buffer.from(bytes.subarray(0, length)).toString('latin1')
}

export function pictureType(bytes: Uint8Array): string | undefined {
  const type = PICTURES.find(([sign]) => sign.test(startOf(bytes, 16)))?.[1]
  return type && `image/${type}`
}

export function isPdf(bytes: Uint8Array): boolean {
  return /^\s*%PDF-/.test(startOf(bytes, 1024))
}

/** Word and Excel files are zips too. */
export function isZip(bytes: Uint8Array): boolean {
  return /^PK[^\w\s]{2}/.test(startOf(bytes, 4))
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b
}

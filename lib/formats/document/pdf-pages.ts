import { setImmediate } from 'node:timers/promises'
import { constants, inflateSync } from 'node:zlib'
import { getDocumentProxy } from 'unpdf'
import { keepWithin, LIMITS } from '../../domain/imports/limits'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { isSafeHref, type Mark } from '../../domain/richtext/nodes'
import { cleanText } from '../../domain/text'

/** A run of text in one font. `y` is its baseline, in points from the top of the page. */
export interface Piece {
  text: string
  marks: Mark[]
  x: number
  y: number
  width: number
  size: number
  isMonospaced: boolean
  /** In a tagged file: it is the first text of a list item. */
  opensItem: boolean
}

export interface Page {
  height: number
  /** In the order in which the file draws them, which is the reading order in all but odd files. */
  pieces: Piece[]
}

type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>

// Node 20 lacks this method. Without it the library loads no font, says nothing, and all bold type is lost.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    configurable: true,
    writable: true,
    value(this: ArrayBuffer, length = this.byteLength): ArrayBuffer {
      const copy = new Uint8Array(length)
      copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)))
      return copy.buffer
    },
  })
}

export async function readPages(bytes: Uint8Array): Promise<Page[]> {
  checkUnpackedSize(Buffer.from(bytes))
  try {
    // The library takes the bytes over, so it gets a copy. Images are never decoded.
    const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, disableFontFace: true, maxImageSize: 1 })
    try {
      keepWithin('pages', pdf.numPages)
      const pages: Page[] = []
      const fonts = new Map<string, string>()
      for (let number = 1; number <= pdf.numPages; number++)
        pages.push(await readPage(await pdf.getPage(number), fonts))
      return pages
    } finally {
      await pdf.loadingTask.destroy()
    }
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw new Refusal(
      'invalid',
      (error as Error).name === 'PasswordException'
        ? msg('import.pdfNeedsPassword')
        : msg('import.damagedIncompletePdf'),
    )
  }
}

/** The library unpacks a stream of any size, so they are measured first. */
function checkUnpackedSize(file: Buffer): void {
  let unpacked = 0
  for (let at = file.indexOf('stream'); at >= 0; ) {
    const end = file.indexOf('endstream', at)
    if (end < 0) return
    const isImage = /\/Subtype\s*\/Image/.test(
      file
        .toString('latin1', Math.max(0, at - 400), at)
        .split(' obj')
        .at(-1) ?? '',
    )
    const packed = file.subarray(at + (file[at + 6] === 13 && file[at + 7] === 10 ? 8 : 7), end)
    try {
      const options = { maxOutputLength: LIMITS.unpacked, finishFlush: constants.Z_SYNC_FLUSH }
      if (!isImage) unpacked += inflateSync(packed, options).length
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') unpacked = Number.POSITIVE_INFINITY
    }
    keepWithin('unpacked', unpacked)
    at = file.indexOf('stream', end + 9)
  }
}

async function readPage(page: PdfPage, fonts: Map<string, string>): Promise<Page> {
  const viewport = page.getViewport({ scale: 1 })
  const content = await page.getTextContent({ includeMarkedContent: true })
  const itemOf = listItemsIn(await page.getStructTree())
  const opened = new Set<string>()
  let listItem: string | undefined
  const items = content.items.flatMap((item) => {
    if (!('str' in item)) listItem = item.id ? itemOf.get(item.id) : listItem
    if (!('str' in item) || !item.str.trim()) return []
    const opensItem = listItem !== undefined && !opened.has(listItem)
    if (listItem) opened.add(listItem)
    return [{ ...item, opensItem }]
  })
  // Only drawing a page loads its fonts' names, and a name is all that says "bold".
  if (items.some((item) => !fonts.has(item.fontName))) await page.getOperatorList().then(() => setImmediate())
  for (const { fontName } of items) {
    if (!fonts.has(fontName))
      fonts.set(fontName, page.commonObjs.has(fontName) ? (page.commonObjs.get(fontName).name ?? '') : '')
  }
  const links = (await page.getAnnotations()).filter((note) => note.subtype === 'Link' && isSafeHref(note.url ?? ''))

  const pieces = items.flatMap(({ str, transform, width, fontName, opensItem }): Piece[] => {
    const [, , c, d, left, bottom] = transform as [number, number, number, number, number, number]
    const font = fonts.get(fontName) ?? ''
    const marks: Mark[] = []
    if (/bold|black|heavy|demi|cmbx/i.test(font)) marks.push({ type: 'bold' })
    if (/ital|oblique|-it\b/i.test(font)) marks.push({ type: 'italic' })
    const [x = 0, y = 0] = viewport.convertToViewportPoint(left, bottom)
    const size = Math.hypot(c, d)
    const text = cleanText(str)
      .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
      .replaceAll('\n', ' ')
    const piece = { text, marks, x, y, width, size, opensItem, isMonospaced: /mono|courier|consol|menlo/i.test(font) }
    const link = links.find(
      ({ rect: [x0, y0, x1, y1] }) =>
        bottom + size / 3 > y0 && bottom + size / 3 < y1 && x1 > left + 1 && x0 < left + width - 1,
    )
    return link ? withLink(piece, link.url, link.rect[0] - left, link.rect[2] - left) : [piece]
  })
  page.cleanup()
  return { height: viewport.height, pieces }
}

interface Tag {
  role?: string
  id?: string
  children?: Tag[]
}

/** For each stretch of marked content in a list, the first one of its item. An item with no label began on the page before. */
function listItemsIn(root: Tag | null): Map<string, string> {
  const items = new Map<string, string>()
  const visit = ({ role, id, children = [] }: Tag, outer: { first?: string } | null): void => {
    const item: typeof outer = role !== 'LI' ? outer : children.some((child) => child.role === 'Lbl') ? {} : null
    if (id && item) {
      item.first ??= id
      items.set(id, item.first)
    }
    for (const child of children) visit(child, item)
  }
  if (root) visit(root, null)
  return items
}

/** Links the words of a piece whose middle lies between two distances from its left edge. */
function withLink(piece: Piece, href: string, from: number, to: number): Piece[] {
  const advance = piece.width / piece.text.length
  const inside = [...piece.text.matchAll(/\S+/g)].filter(({ index, 0: word }) => {
    const middle = (index + word.length / 2) * advance
    return middle > from && middle < to
  })
  const first = inside[0]
  const last = inside.at(-1)
  if (!first || !last) return [piece]
  const cuts = [0, first.index, last.index + last[0].replace(/(?<=.)[.,;:]$/, '').length, piece.text.length]
  return [0, 1, 2].flatMap((part) => {
    const [start = 0, end = 0] = cuts.slice(part)
    const marks: Mark[] = part === 1 ? [...piece.marks, { type: 'link', attrs: { href } }] : piece.marks
    const place = { x: piece.x + start * advance, width: (end - start) * advance }
    return end > start ? [{ ...piece, ...place, text: piece.text.slice(start, end), marks }] : []
  })
}

import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { constants, inflateSync } from 'node:zlib'
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf'
import { keepWithin, LIMITS } from '../../domain/imports/limits'
import { indexBy } from '../../domain/index-by'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { isSafeHref, type Mark } from '../../domain/richtext/nodes'
import { cleanText } from '../../domain/text'
import { fromSymbolFont } from '../document/symbols'
import { withoutOverprint } from './overprint'
import { changeBetween, type Piece } from './pieces'
import { type Box, type Stroke, thinLines, withStrikes } from './strikes'

export interface Page {
  height: number
  /** In the order in which the file draws them. */
  pieces: Piece[]
  /** Text that is set at an angle to the rest, such as a watermark. */
  slanted: string[]
  /** It has text in a font that could not be loaded, and that text is missing. */
  hasLostText: boolean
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
  const require = createRequire(import.meta.url)
  try {
    // The library takes the bytes over, so it gets a copy. Images are never decoded.
    const pdf = await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      disableFontFace: true,
      maxImageSize: 1,
      // Adobe's tables for Chinese, Japanese and Korean encodings, which the build copies into the package.
      cMapUrl: `${dirname(require.resolve('#cmaps/LICENSE'))}/`,
      cMapPacked: true,
      standardFontDataUrl: undefined,
    })
    try {
      keepWithin('pages', pdf.numPages)
      const pages: Page[] = []
      for (let number = 1; number <= pdf.numPages; number++) pages.push(await readPage(await pdf.getPage(number)))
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

async function readPage(page: PdfPage): Promise<Page> {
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
  // Only drawing a page shows its lines, and loads its fonts' names. A name is all that says "bold".
  const drawing = await page.getOperatorList()
  await setImmediate()
  const fontOf = (id: string): unknown => (page.commonObjs.has(id) ? page.commonObjs.get(id) : undefined)
  const notes = await page.getAnnotations()
  const links = notes.filter((note) => note.subtype === 'Link' && isSafeHref(note.url ?? ''))
  const crossedOut = notes.flatMap((note): Box[] => (note.subtype === 'StrikeOut' ? [note.rect] : []))
  const strokes = [...(await thinLines(drawing)), ...crossedOut].map((box): Stroke => {
    const [from = 0, bottom = 0] = viewport.convertToViewportPoint(box[0], box[1])
    const [to = 0, top = 0] = viewport.convertToViewportPoint(box[2], box[3])
    return { from, to, y: (top + bottom) / 2 }
  })

  const angleOf = ({ transform: [a, b] }: (typeof items)[number]): number => Math.round(Math.atan2(b, a) * ANGLE_STEPS)
  const usualAngle = [...indexBy(items, (item) => [angleOf(item)])].sort((a, b) => b[1].length - a[1].length)[0]?.[0]
  const upright = items.filter((item) => angleOf(item) === usualAngle)
  const pieces = upright.map(({ str, transform, width, fontName, opensItem }, drawn): Piece => {
    const [, , c, d, left, bottom] = transform as [number, number, number, number, number, number]
    const font = (fontOf(fontName) as { name?: string } | undefined)?.name ?? ''
    const marks: Mark[] = []
    if (/bold|black|heavy|demi|cmbx/i.test(font)) marks.push({ type: 'bold' })
    if (/ital|oblique|-it\b/i.test(font)) marks.push({ type: 'italic' })
    const [x = 0, y = 0] = viewport.convertToViewportPoint(left, bottom)
    const text = fromSymbolFont(cleanText(str), font, UNMAPPED_SYMBOL)
      .replace(COMPATIBILITY_FORM, (form) => form.normalize('NFKC'))
      .replaceAll('\n', ' ')
    const isMonospaced = /mono|courier|consol|menlo/i.test(font)
    return { text, marks, x, y, width, size: Math.hypot(c, d), opensItem, isMonospaced, drawn }
  })

  const withLink = (piece: Piece): Piece[] => {
    const [left = 0, middle = 0] = viewport.convertToPdfPoint(piece.x, piece.y - piece.size / 3)
    const link = links.find(
      ({ rect: [x0, y0, x1, y1] }) => middle > y0 && middle < y1 && x1 > left + 1 && x0 < left + piece.width - 1,
    )
    if (!link) return [piece]
    const marks: Mark[] = [...piece.marks, { type: 'link', attrs: { href: link.url } }]
    return changeBetween(piece, piece.x + link.rect[0] - left, piece.x + link.rect[2] - left, (inside) => ({
      ...inside,
      marks,
    }))
  }
  const { OPS } = await getResolvedPDFJS()
  // In place of a font that fails, the library keeps the error's text.
  const hasLostText = drawing.fnArray.some((operator, index) => {
    const [id] = operator === OPS.setFont ? drawing.argsArray[index] : []
    return id !== undefined && (id === 'g_font_error' || typeof fontOf(id) === 'string')
  })
  page.cleanup()
  return {
    height: viewport.height,
    pieces: withoutOverprint(pieces)
      .flatMap(withLink)
      .flatMap((piece) => withStrikes(piece, strokes)),
    slanted: items.flatMap((item) => (angleOf(item) === usualAngle ? [] : cleanText(item.str))),
    hasLostText,
  }
}

/** Angles are told apart in quarters of a radian, so a scan that is a little askew is upright. */
const ANGLE_STEPS = 4
/** The private characters that a file gives for a symbol font's signs, where it does not say which they are. */
const UNMAPPED_SYMBOL = /[\uf020-\uf0ff]/g
/** Ligatures, and the Chinese radicals that share their glyphs with ordinary characters. */
const COMPATIBILITY_FORM = /[\ufb00-\ufb06\u2f00-\u2fd5]/g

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

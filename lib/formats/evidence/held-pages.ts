import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { requireLength, type Upload } from './read-upload'

export interface HeldPage {
  /** Null for a text that has no pages, such as a post. */
  page: number | null
  text: string
}

/** A line such as "[Page 52]" or "--- Seite 52 ---". */
const MARKER = /^[ \t]*(?:[-=#[]+[ \t]*)(?:page|seite|p\.|s\.)[ \t]*(\d{1,4})[ \t]*[-=\]]*[ \t]*$/gim

/** A source's text by printed page. `first` is the number of the file's first page, if it has one. */
export function heldPages({ pages, format }: Upload, first: number | null): HeldPage[] {
  const start = first ?? (pages.length > 1 || format === 'pdf' ? 1 : null)
  const found = pages.flatMap((text, index) => {
    const [before = '', ...rest] = format === 'pdf' ? [text] : text.split(MARKER)
    const marked = rest.flatMap((piece, at) => (at % 2 === 0 ? { page: Number(piece), text: rest[at + 1] ?? '' } : []))
    return [{ page: start === null ? null : start + index, text: before }, ...marked]
  })
  const joined = new Map<number | null, string>()
  for (const { page, text } of found) {
    if (text.trim()) joined.set(page, [joined.get(page), text.trim()].filter(Boolean).join('\n\n'))
  }
  if (joined.size > 0) return [...joined].map(([page, text]) => ({ page, text: requireLength(text) }))
  throw new Refusal('invalid', msg('evidence.noTextOnly'))
}

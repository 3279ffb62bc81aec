import type { Warning } from '../../domain/imports/entry'
import { msg } from '../../domain/messages/message'
import { listed, shorten } from '../../domain/text'
import type { Piece, Row } from './pieces'

/** A word's first half at the end of a line. A browser breaks words with U+2010, and nobody types that. */
const HEAD = /(\p{L}{2,40})([-\u2010\u00ad])$/u
const TAIL = /^\p{Ll}\p{L}{0,40}/u
/** These are often written with a hyphen of their own: "re-roll". */
const PREFIX = /^(re|non|pre|co|de|anti|semi|sub|multi|self|half|mid)$/
/** A file with this many broken words was hyphenated by its program. Chosen by hand. */
const HYPHENATED = 3

/**
 * Changes the hyphen at the end of each line into a soft one, if it only breaks a word. That is known where the file has
 * the word elsewhere. Otherwise it is a guess, and the warning lists those.
 */
export function softenHyphens(rows: Row[]): Warning[] {
  const breaks = rows.flatMap((row, index) => {
    const [, head, sign] = HEAD.exec(row.text.slice(-50)) ?? []
    const [tail] = TAIL.exec(rows[index + 1]?.text ?? '') ?? []
    return head && tail && !/^(and|or|und|oder)$/.test(tail)
      ? { row, head: head.toLowerCase(), tail, sign, next: rows[index + 1] }
      : []
  })
  if (breaks.length === 0) return []
  const ends = new Set(breaks.map(({ row }) => row))
  const starts = new Set(breaks.map(({ next }) => next))
  const words = new Set(
    rows.flatMap((row) =>
      (row.text.toLowerCase().match(/[\p{L}-]+/gu) ?? []).slice(
        Number(starts.has(row)),
        ends.has(row) ? -1 : undefined,
      ),
    ),
  )
  const isCompound = ({ head, tail }: (typeof breaks)[number]): boolean =>
    PREFIX.test(head) || (words.has(head) && words.has(tail))
  const isHyphenated = breaks.filter((found) => found.sign === '-' && !isCompound(found)).length >= HYPHENATED

  const guesses: { line: number; word: string }[] = []
  for (const found of breaks) {
    const { row, head, tail, sign } = found
    const isKept = words.has(`${head}-${tail}`)
    const isBroken = !isKept && (sign !== '-' || words.has(head + tail))
    const isSoft = isBroken || (!isKept && isHyphenated && !isCompound(found))
    if (!isKept && !isBroken && (isSoft || isHyphenated || !isCompound(found)))
      guesses.push({ line: row.number, word: `“${head}${isSoft ? '' : '-'}${tail}”` })
    const last = row.pieces.at(-1) as Piece
    last.text = last.text.trimEnd().slice(0, -1) + (isSoft ? '\u00ad' : '-')
    row.text = row.text.slice(0, -1) + (isSoft ? '\u00ad' : '-')
  }
  const list = shorten(listed(guesses.slice(0, 100).map(({ word }) => word)), 1000)
  return guesses[0]
    ? [{ line: guesses[0].line, message: msg('import.hyphensGuessed', { count: guesses.length, list }) }]
    : []
}

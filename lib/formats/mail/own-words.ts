import type { Part } from '../../domain/evidence/item'
import { fold } from '../../domain/text'
import { markFooters, markSignatures } from './footers'
import { type Body, gather, QUOTED } from './lines'
import { copyAt, markAttributions, markCopies, markQuoted } from './quotes'

const ANNOUNCES = /\b(answers?|comments?|replies|antworten|kommentare)\b.{0,20}\b(below|in-?line|unten|im text)\b/i

/** No sign of a quote or a footer is longer, and this bounds the patterns' time. */
const MAX_SIGN = 400

/** Cuts a body into the sender's own words, quotes, a signature and footers. Nothing is dropped. A post in a chat or a forum has only quotes. */
export function separate(text: string, isPost = false): Part[] {
  const whole = text.split('\n')
  const body: Body = { lines: whole.map((line) => line.slice(0, MAX_SIGN)), kinds: whole.map(() => 'own') }
  const ofMail = isPost ? [] : [markFooters, markCopies, markSignatures]
  for (const mark of [markQuoted, markAttributions, ...ofMail]) mark(body)
  return gather({ lines: whole, kinds: body.kinds })
}

export function hasUnmarkedCopy(parts: Part[]): boolean {
  return parts.some(
    ({ kind, text }) =>
      kind === 'quote' && text.split('\n').filter((line) => line.trim() && !QUOTED.test(line)).length > 1,
  )
}

/** A line with this many letters is not in an earlier message by chance. */
const TELLING_LENGTH = 15

/** Answers typed into an unmarked copy look like the rest of it. They are its lines that no earlier message has. */
export function recoverAnswers(parts: Part[], earlier: string[]): Part[] {
  const keyOf = (text: string): string =>
    fold(text.replace(/[<[](mailto:|https?:|cid:)[^\s>\]]*[>\]]/g, '')).replace(/[^a-z0-9]/g, '')
  const known = earlier.map(keyOf).join(' ')
  const isAnnounced = parts.some(({ kind, text }) => kind === 'own' && ANNOUNCES.test(text))
  return parts.flatMap((part) => {
    const lines = part.text.split('\n')
    const heads = lines.map((line) => line.slice(0, MAX_SIGN))
    const start = part.kind === 'quote' ? heads.findIndex((_, at) => copyAt(heads, at) !== null) : -1
    const from = start < 0 ? null : copyAt(heads, start)
    if (from === null) return part
    const nested = heads.findIndex((line, at) => at >= from && (QUOTED.test(line) || copyAt(heads, at) !== null))
    const copied = lines.slice(from, nested < 0 ? undefined : nested).map(keyOf)
    // With no line in common, it copies a message that is not held. Nothing can be told apart, so all or none stays in view.
    const isHeld = copied.some((key) => key.length >= TELLING_LENGTH && known.includes(key))
    if (!isHeld && !isAnnounced) return part

    const isNew = (key: string | undefined, line: string): boolean => {
      if (!key || !isHeld) return Boolean(key)
      // A word as short as "No" is somewhere in any text, so it must have been there as it stands.
      return key.length < 8 ? !earlier.some((text) => text.includes(line.trim())) : !known.includes(key)
    }
    return gather({
      lines,
      kinds: lines.map((line, at) => (at >= from && isNew(copied[at - from], line) ? 'own' : 'quote')),
    })
  })
}

import type * as Y from 'yjs'
import { sharedEnds } from '../text'

/** Makes shared text read as given, by one small edit, so that what others type around it stays. */
export function writeText(shared: Y.Text, text: string): void {
  const old = shared.toString()
  let { head, tail } = sharedEnds(old, text)
  // Putting "can " before "cast" could also be read as putting "n ca" inside it. The edit starts with the word if it can.
  const wordStart = old.slice(0, head).search(/(?<!\S)\S*$/)
  const rest = sharedEnds(`a${old.slice(wordStart)}`, `b${text.slice(wordStart)}`).tail
  if (wordStart + rest === Math.min(old.length, text.length)) {
    head = wordStart
    tail = rest
  }
  shared.delete(head, old.length - head - tail)
  shared.insert(head, text.slice(head, text.length - tail))
}

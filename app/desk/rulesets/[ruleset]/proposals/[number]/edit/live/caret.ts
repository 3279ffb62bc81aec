import { flushSync } from 'react-dom'
import { sharedEnds } from '@/lib/domain/text'

/** Shows someone else's edit. A text box whose value is replaced would throw its caret to the end, so it is put back. */
export function keepingCaret(render: () => void): void {
  const box = document.activeElement
  if (!(box instanceof HTMLTextAreaElement || box instanceof HTMLInputElement)) {
    flushSync(render)
    return
  }
  const { value: before, selectionStart: start, selectionEnd: end } = box
  flushSync(render)
  if (start === null || end === null || box.value === before) return

  const { head, tail } = sharedEnds(before, box.value)
  const moved = (at: number): number => (at <= head ? at : box.value.length - Math.min(tail, before.length - at))
  box.setSelectionRange(moved(start), moved(end))
}

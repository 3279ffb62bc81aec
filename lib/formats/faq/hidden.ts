import type { Warning } from '../../domain/imports/entry'
import { msg } from '../../domain/messages/message'
import { hasHidden } from '../document/blocks'
import { type Line, opensEntry } from './lines'

// A ruling is shown openly in lists and search, so what its writer hid is published only on request.

export const HIDDEN = msg('import.hiddenFileSpoilers')

/** A page that folds most of its questions away does it for room, not to keep a secret. */
export function hidesMost(lines: Line[]): boolean {
  const openers = lines.filter(opensEntry)
  return openers.filter(({ block }) => hasHidden([block])).length >= openers.length / 2
}

/** `held` are the lines of hidden questions, and `revealed` those of open ones with hidden text in their answers. */
export function hiddenWarnings(held: number[], revealed: number[], entries: number): Warning[] {
  const message = msg('import.hiddenQuestions', { count: held.length })
  return [
    ...held.slice(0, 1).map((line) => ({ line, message })),
    ...(revealed.length < entries / 2 ? revealed : []).map((line) => ({ line, message: msg('import.fileHidesPart') })),
  ]
}

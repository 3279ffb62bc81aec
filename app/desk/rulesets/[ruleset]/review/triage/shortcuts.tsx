import type { KeyboardEvent, ReactNode } from 'react'
import { rich } from '@/components/ui/rich'
import type { TriagePick } from './picks'
import styles from './triage.module.css'

interface Commands {
  choose(pick: TriagePick): void
  move(step: -1 | 1): void
  undo(): void
  tickOne(): void
  tickRest(): void
  nextErratum(): void
  finish(): void
}

/** Runs the command of a key, unless it is typed into a field. Only moving repeats while a key is held. */
export function runShortcut(
  event: KeyboardEvent,
  picks: readonly TriagePick[],
  { choose, move, ...commands }: Commands,
): void {
  const isTyping = (event.target as Element).matches('textarea, select, input:not([type=checkbox])')
  const isHeld = event.repeat && !/^[jk]|^Arrow/.test(event.key)
  if (isTyping || isHeld || event.ctrlKey || event.metaKey || event.altKey) return
  const keys: Record<string, () => void> = {
    ...Object.fromEntries(picks.map((pick, at) => [at + 1, () => choose(pick)])),
    0: commands.undo,
    j: () => move(1),
    arrowright: () => move(1),
    k: () => move(-1),
    arrowleft: () => move(-1),
    x: commands.tickOne,
    a: commands.tickRest,
    e: commands.nextErratum,
    f: commands.finish,
  }
  const act = keys[event.key.toLowerCase()]
  if (act) event.preventDefault()
  act?.()
}

export function ShortcutHelp({ hasErrata }: { hasErrata: boolean }): ReactNode {
  return <span className={styles.keys}>{rich('review.keysChooseUndoes', { kbd: <kbd />, hasErrata })}</span>
}

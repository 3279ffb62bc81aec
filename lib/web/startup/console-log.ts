import { format } from 'node:util'
import { logEvent, logFailure } from '../../server/logging'

const LEVELS = { log: 'info', info: 'info', warn: 'warn', error: 'error' } as const

/** Next and the other libraries write to the console. This makes their lines structured ones, with no secrets. */
export function logConsole(): void {
  for (const [method, level] of Object.entries(LEVELS)) {
    console[method as keyof typeof LEVELS] = (...parts: unknown[]): void => {
      const error = parts.find((part) => part instanceof Error)
      if (error) logFailure('library', error)
      else logEvent(level, 'library', { message: format(...parts.filter((part) => typeof part !== 'object')) })
    }
  }
}

import { post } from './post'

/** A referee's note or a reader's question that waits on this device. */
export interface Note {
  /** Its key in the browser's storage. Each has its own, so two tabs cannot overwrite each other's. */
  key: string
  action: string
  fields: Record<string, string>
  /** Why the server did not take it the last time. */
  refusal?: { code: string; message: string }
}

const PREFIX = 'note '

/** Stores a note until it is sent, and gives its key. Gives null if the browser refuses storage. */
export function keep(note: Omit<Note, 'key'>, key = `${PREFIX}${Date.now()} ${Math.random()}`): string | null {
  try {
    localStorage.setItem(key, JSON.stringify(note))
    return key
  } catch {
    return null
  }
}

export function isQuestion({ action }: Note): boolean {
  return action.endsWith('/questions')
}

export function remove({ key }: Pick<Note, 'key'>): void {
  localStorage.removeItem(key)
}

/** Gives the notes that are not sent yet, oldest first. */
export function waiting(): Note[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))
    return keys.sort().map((key) => ({ ...JSON.parse(localStorage.getItem(key) ?? ''), key }))
  } catch {
    return []
  }
}

let isFlushing = false

/** Sends the waiting notes, and deletes each once the server has it. The server files a repeat as the same case. */
export async function flush(onSent: (filed?: { case: number }) => void): Promise<void> {
  if (isFlushing) return
  isFlushing = true
  const tried = new Set<string>()
  try {
    for (let note = waiting()[0]; note; note = waiting().find(({ key }) => !tried.has(key))) {
      tried.add(note.key)
      const result = await post<{ case: number } | undefined>(note.action, note.fields)
      // The reader may have discarded it meanwhile, or made a question of it.
      const isUnchanged = waiting().some(({ key, action }) => key === note?.key && action === note.action)
      if (result.ok) {
        remove(note)
        onSent(result.value)
      } else if (!['failed', 'unavailable'].includes(result.code) && isUnchanged)
        keep({ ...note, refusal: result }, note.key)
    }
  } catch {
    // There is no signal yet.
  } finally {
    isFlushing = false
  }
}

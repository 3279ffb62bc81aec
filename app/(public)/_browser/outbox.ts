export interface Note {
  /** Its key in the browser's storage. Each has its own, so two tabs cannot overwrite each other's. */
  key: string
  action: string
  fields: Record<string, string>
  /** Why the server did not take it the last time. */
  refusal?: { code: string; message: string }
}

const PREFIX = 'note '
const TIMEOUT_MS = 15_000

/** Stores a note until it is sent. Gives false if the browser refuses storage. */
export function keep(note: Omit<Note, 'key'>, key = `${PREFIX}${Date.now()} ${Math.random()}`): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(note))
    return true
  } catch {
    return false
  }
}

export function remove({ key }: Note): void {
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
export async function flush(onSent: (caseNumber: number) => void): Promise<void> {
  if (isFlushing) return
  isFlushing = true
  const tried = new Set<string>()
  try {
    for (let note = waiting()[0]; note; note = waiting().find(({ key }) => !tried.has(key))) {
      tried.add(note.key)
      const response = await fetch(note.action, {
        method: 'POST',
        headers: { accept: 'application/json' },
        body: new URLSearchParams(note.fields),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      })
      // A hall's sign-in page for its network is no answer, whatever its status.
      const result = await response.json()
      if (result.ok === true) {
        remove(note)
        onSent(result.value.case)
      } else if (
        result.ok === false &&
        !['failed', 'unavailable'].includes(result.code) &&
        localStorage.getItem(note.key)
      )
        keep({ ...note, refusal: result }, note.key)
    }
  } catch {
    // There is no signal yet.
  } finally {
    isFlushing = false
  }
}

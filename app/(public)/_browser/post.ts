/** What the site's plain routes answer. */
type Posted<Value> = { ok: true; value: Value } | { ok: false; code: string; message: string }

const TIMEOUT_MS = 15_000

/** Posts a form's fields, and gives the site's answer. It throws if none comes. */
export async function post<Value>(action: string, fields: Record<string, string>): Promise<Posted<Value>> {
  const response = await fetch(action, {
    method: 'POST',
    headers: { accept: 'application/json' },
    body: new URLSearchParams(fields),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
  // A hall's sign-in page for its network is no answer, whatever its status.
  const result = await response.json()
  if (typeof result.ok !== 'boolean') throw new Error('The answer is not the site’s.')
  return result
}

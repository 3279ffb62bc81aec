type Fields = Record<string, string | number | boolean | undefined>

const MAX_TEXT = 500

/** Whatever stands where a secret or a person's address could. */
const SECRETS: [RegExp, string][] = [
  [/(?<=\/\/)[^\s/]*@/g, '[hidden]@'],
  [/(?<=\/join\/|\bBearer |\b(?:password|token|secret)=)[^\s&"]+/gi, '[hidden]'],
  [/(?<![\w-])[\w-]{43,}/g, '[hidden]'],
  [/(?<![\w.+\]-])[\w.+-]+@[a-z][\w-]*(?:\.[\w-]+)+/gi, '[address]'],
]

/** One line of JSON on standard error. */
export function logEvent(level: 'info' | 'warn' | 'error', event: string, fields: Fields = {}): void {
  const clean = Object.entries(fields).map(([name, value]) => [name, typeof value === 'string' ? scrub(value) : value])
  process.stderr.write(
    `${JSON.stringify({ time: new Date().toISOString(), level, event, ...Object.fromEntries(clean) })}\n`,
  )
}

/** Logs what failed and where, but not the data that it failed on. */
export function logFailure(event: string, thrown: unknown): void {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown))
  const frames = (error.stack ?? '').split('\n').filter((line) => /^\s+at /.test(line))
  logEvent('error', event, {
    error: error.name,
    code: 'code' in error ? String(error.code) : undefined,
    // Prisma prints a query's arguments above the cause.
    message: error.message
      .trim()
      .split('\n')
      .at(error.name.startsWith('Prisma') ? -1 : 0),
    at: frames
      .map((line) =>
        line
          .trim()
          .slice(3)
          .replace(/[^\s(]*\/(?=[^/]+\/[^/]+$)/, ''),
      )
      .join(' < '),
  })
}

function scrub(text: string): string {
  return SECRETS.reduce((rest, [secret, mask]) => rest.replace(secret, mask), text.slice(0, MAX_TEXT * 4)).slice(
    0,
    MAX_TEXT,
  )
}

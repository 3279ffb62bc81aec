type Fields = Record<string, string | number | boolean | undefined>

const MAX_TEXT = 500

/** "user:password@" in an address. */
const CREDENTIALS = /(?<=\/\/)[^\s/]*@/g
/** What follows "/join/", "Bearer " or "password=". */
const LABELLED_SECRET = /(?<=\/join\/|\bBearer |\b(?:password|token|secret)=)[^\s&"]+/gi
/** A word as long as one that `newSecret` makes. */
const BARE_SECRET = /(?<![\w-])[\w-]{43,}/g
const MAIL_ADDRESS = /(?<![\w.+\]-])[\w.+-]+@[a-z][\w-]*(?:\.[\w-]+)+/gi
/** "/srv/app/" in "/srv/app/dist/lib.js". */
const LEADING_FOLDERS = /[^\s(]*\/(?=[^/]+\/[^/]+$)/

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
  const places = frames.map((line) => line.trim().slice('at '.length).replace(LEADING_FOLDERS, ''))
  const lines = error.message.trim().split('\n')
  logEvent('error', event, {
    error: error.name,
    code: 'code' in error ? String(error.code) : undefined,
    // Prisma prints a query's arguments above the cause.
    message: lines.at(error.name.startsWith('Prisma') ? -1 : 0),
    at: places.join(' < '),
  })
}

function scrub(text: string): string {
  return text
    .slice(0, MAX_TEXT * 4)
    .replace(CREDENTIALS, '[hidden]@')
    .replace(LABELLED_SECRET, '[hidden]')
    .replace(BARE_SECRET, '[hidden]')
    .replace(MAIL_ADDRESS, '[address]')
    .slice(0, MAX_TEXT)
}

import { resolve } from 'node:path'
import { Refusal } from '../../domain/refusal'
import type { MailServer } from '../../server/notifications/deliver'

export interface Environment {
  /** PostgreSQL; without it, the embedded database. */
  databaseUrl: string | null
  dataFolder: string
  host: string
  port: number
  /** The address that people use, if it is not the one listened on. */
  publicUrl: string | null
  /** Whether a proxy in front names the client in X-Forwarded-For. */
  trustsProxy: boolean
  mail: MailServer | null
  /** For editors who reach different processes. */
  redisUrl: string | null
}

/** A setting that is empty counts as not set. */
export function readEnvironment(env: Record<string, string | undefined> = process.env): Environment {
  return {
    databaseUrl: env.DATABASE_URL || null,
    dataFolder: resolve(env.LAWSPEAKER_DATA || 'lawspeaker-data'),
    host: env.HOST || '127.0.0.1',
    port: readPort(env.PORT || '3000'),
    publicUrl: env.LAWSPEAKER_URL ? readOrigin('LAWSPEAKER_URL', env.LAWSPEAKER_URL) : null,
    trustsProxy: ['1', 'true'].includes(env.LAWSPEAKER_TRUST_PROXY ?? ''),
    mail: env.SMTP_URL ? readMailServer(env.SMTP_URL, env.MAIL_FROM ?? '') : null,
    redisUrl: env.REDIS_URL ? readRedisUrl(env.REDIS_URL) : null,
  }
}

/** The address may hold a password, so no message repeats it. */
function readMailServer(url: string, from: string): MailServer {
  if (!/^smtps?:\/\/./.test(url) || !URL.canParse(url)) {
    throw new Refusal('invalid', 'SMTP_URL must look like smtps://user:password@mail.example.org:465.')
  }
  if (!/[^\s<]@[^\s>]/.test(from)) {
    throw new Refusal(
      'invalid',
      'With SMTP_URL, set MAIL_FROM to the sender, such as "Rules council <rulings@example.org>".',
    )
  }
  return { url, from }
}

function readRedisUrl(url: string): string {
  if (/^rediss?:\/\/./.test(url) && URL.canParse(url)) return url
  throw new Refusal('invalid', 'REDIS_URL must look like redis://:password@host:6379.')
}

export function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new Refusal('invalid', `The port must be a number from 0 to 65535, not “${text}”.`)
}

export function readOrigin(name: string, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin
  throw new Refusal(
    'invalid',
    `${name} must be an address with no path, such as https://rulings.example.org, not “${text}”.`,
  )
}

/** Where this machine reaches a server that listens on `host`. */
export function localUrl(host: string, port: number): string {
  const name = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`
}

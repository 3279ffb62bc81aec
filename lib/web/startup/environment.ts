import { resolve } from 'node:path'
import { outgoingLimits } from '@/lib/server/outgoing/limits'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import type { MailServer } from '../../server/notifications/smtp'
import { readProviders } from '../auth/providers'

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
  // These are read where they are used. Reading them here refuses a wrong one at the start.
  outgoingLimits(env)
  readProviders(env)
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
    throw new Refusal('invalid', msg('startup.smtpUrlMust'))
  }
  if (!/[^\s<]@[^\s>]/.test(from)) {
    throw new Refusal('invalid', msg('startup.smtpUrlSet'))
  }
  return { url, from }
}

function readRedisUrl(url: string): string {
  if (/^rediss?:\/\/./.test(url) && URL.canParse(url)) return url
  throw new Refusal('invalid', msg('startup.redisUrlMust'))
}

export function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new Refusal('invalid', msg('startup.portMustNumber', { text }))
}

export function readOrigin(name: string, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin
  throw new Refusal('invalid', msg('startup.mustAddressNo', { name, text }))
}

/** Where this machine reaches a server that listens on `host`. */
export function localUrl(host: string, port: number): string {
  const name = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`
}

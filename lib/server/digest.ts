import { createHash, randomBytes } from 'node:crypto'
import { canonicalJson } from '../domain/canonical-json'

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex')
}

export function digestOf(value: unknown): string {
  return sha256(canonicalJson(value))
}

/** Hashes private text with a new salt. Once the text and the salt are redacted, the digest reveals nothing. */
export function saltedDigest(data: string | Uint8Array): { salt: string; digest: string } {
  const salt = randomBytes(16).toString('hex')
  return { salt, digest: digestWith(salt, data) }
}

export function digestWith(salt: string, data: string | Uint8Array): string {
  return createHash('sha256').update(salt).update(data).digest('hex')
}

/** 256 random bits: too many to guess, so a plain SHA-256 is enough to store one. */
export function newSecret(): string {
  return randomBytes(32).toString('base64url')
}

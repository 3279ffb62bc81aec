import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'
import { z } from 'zod'
import { zodError } from '../../domain/input'

export const MIN_PASSWORD = 10

export const currentPasswordSchema = z.string().max(1000, zodError('members.passwordLongerThan'))

export const passwordSchema = z
  .string(zodError('members.passwordMissing'))
  .min(MIN_PASSWORD, zodError('members.passwordMustLeast', { minPassword: MIN_PASSWORD }))
  .max(200, zodError('members.passwordLongerThan'))

const NO_ADDRESS = zodError('members.notOneAddress')
/** "anna.roth+club". The signs left out are those that part or enclose addresses in a list. */
const MAILBOX = String.raw`[^\s@\p{C},;:<>()[\]\\"]+`
/** "club.example" or "zürich.ch". */
const DOMAIN = String.raw`[\p{L}\p{M}\p{N}-]+(\.[\p{L}\p{M}\p{N}-]+)*`

/** For finding an account. Older releases took addresses that a new one cannot have, and those still sign in. */
export const knownEmailSchema = z
  .string(zodError('members.emailMissing'))
  .trim()
  .toLowerCase()
  .max(254, zodError('members.emailTooLong'))
  .regex(/^[^\s@\p{C}]+@[^\s@\p{C}]+$/u, { error: NO_ADDRESS, abort: true })

export const emailSchema = knownEmailSchema.regex(new RegExp(`^${MAILBOX}@${DOMAIN}$`, 'u'), NO_ADDRESS)

/** One of OWASP's settings for scrypt. A hash names its own, so they can be raised later. */
const COST = { N: 2 ** 15, r: 8, p: 3 }

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url')
  const key = await derive(password, salt, COST)
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('base64url')].join('$')
}

/** Takes as long with no hash as with one, so that timing does not tell who has an account. */
export async function verifyPassword(password: string, hash: string | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = '', stored = ''] = hash?.split('$') ?? []
  const key = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) })
  const expected = Buffer.from(stored, 'base64url')
  return expected.length === key.length && timingSafeEqual(expected, key)
}

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    )
  })
}

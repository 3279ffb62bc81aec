// Why a browser has gone to a sign-in provider. It is kept in an encrypted cookie until the browser comes back.

import { cookies } from 'next/headers'
import { decode, encode } from 'next-auth/jwt'
import { currentLocale } from '@/lib/domain/messages/locale'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { siteOrigin } from '../page'
import type { Provider } from './providers'
import { readProviders } from './providers'

const COOKIE = 'lawspeaker.intent'
/** As long as next-auth lets a visit to the provider take. */
const MAX_AGE_SECONDS = 15 * 60

type Purpose =
  | { purpose: 'sign-in' }
  | { purpose: 'join'; token: string; name: string }
  /** Only that session can finish it, so one that is left undone links nobody else who uses the browser. */
  | { purpose: 'link'; person: string; session: string | undefined }

export type Intent = Purpose & { provider: Provider['id']; locale: string }

function keyOfIntents(): { secret: string; salt: string } {
  return { secret: process.env.NEXTAUTH_SECRET ?? '', salt: COOKIE }
}

/** Replaces any earlier intent. Call it from a server action. */
export async function rememberIntent(providerId: string, purpose: Purpose): Promise<void> {
  const provider = readProviders().find(({ id }) => id === providerId)
  if (!provider) throw new Refusal('not-found', msg('provider.noLongerOffered'))
  const intent: Intent = { ...purpose, provider: provider.id, locale: currentLocale() }
  const value = await encode({ ...keyOfIntents(), token: { intent }, maxAge: MAX_AGE_SECONDS })
  const secure = siteOrigin().startsWith('https:')
  ;(await cookies()).set(COOKIE, value, { httpOnly: true, sameSite: 'lax', secure, path: '/', maxAge: MAX_AGE_SECONDS })
}

/** Gives the browser's intent, if it has one that is still good. */
export async function readIntent(): Promise<Intent | null> {
  const token = (await cookies()).get(COOKIE)?.value
  const decoded = await decode({ ...keyOfIntents(), token }).catch(() => null)
  return (decoded?.intent as Intent | undefined) ?? null
}

export async function forgetIntent(): Promise<void> {
  ;(await cookies()).delete(COOKIE)
}

import { headers } from 'next/headers'
import type { OAuthConfig } from 'next-auth/providers/oauth'
import { inLocale } from '@/lib/domain/messages/locale'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import type { ProvenAccount } from '@/lib/server/members/identities'
import { linkAccount, signInWithAccount } from '@/lib/server/members/identities'
import { joinWithAccount } from '@/lib/server/members/redeem-link'
import type { Ticket } from '@/lib/server/members/sign-in'
import { outgoingLimits } from '@/lib/server/outgoing/limits'
import { explain } from '../../server/failure'
import { actorOfTicket } from './cookie-session'
import { deviceOf } from './device'
import type { Intent } from './intent'
import { forgetIntent, readIntent } from './intent'
import type { Provider } from './providers'

interface Profile {
  sub?: string
  id?: string
  preferred_username?: string
  username?: string
  name?: string
}

/** How next-auth talks to a provider. It asks for no mail address, since none is needed. */
export function configOf({ id, name, issuer, clientId, clientSecret }: Provider): OAuthConfig<Profile> {
  const common = {
    id,
    name,
    type: 'oauth',
    clientId,
    clientSecret,
    httpOptions: { timeout: outgoingLimits().patienceMs },
  } as const
  if (id === 'discord')
    return {
      ...common,
      authorization: { url: `${issuer}/oauth2/authorize`, params: { scope: 'identify' } },
      token: `${issuer}/api/oauth2/token`,
      userinfo: `${issuer}/api/users/@me`,
      checks: ['state'],
      profile: (profile) => ({ id: profile.id ?? '', name: profile.username }),
    }
  return {
    ...common,
    wellKnown: `${issuer}/.well-known/openid-configuration`,
    authorization: { params: { scope: 'openid profile' } },
    idToken: true,
    checks: ['pkce', 'state', 'nonce'],
    profile: (profile) => ({ id: profile.sub ?? '', name: profile.preferred_username ?? profile.name }),
  }
}

/**
 * Does what the browser went to the provider for. Gives the ticket of a new session, or else the page to go to.
 * `signedIn` is the session that the browser has already.
 */
export async function returnFromProvider(
  provider: Provider,
  account: Omit<ProvenAccount, 'issuer'>,
  signedIn: Ticket | null,
): Promise<Ticket | string> {
  const stated = await readIntent()
  await forgetIntent()
  const intent = stated?.provider === provider.id ? stated : null
  const proven = { ...account, issuer: provider.issuer }
  try {
    if (!proven.subject) throw new Refusal('unauthenticated', msg('provider.failed'))
    if (intent?.purpose === 'link') {
      if (signedIn?.id !== intent.person || signedIn.session !== intent.session)
        throw new Refusal('unauthenticated', msg('provider.failed'))
      await linkAccount(await actorOfTicket(signedIn), proven)
      return '/desk/account#providers'
    }
    if (intent?.purpose === 'join')
      await inLocale(intent.locale, () => joinWithAccount(intent.token, intent.name, proven))
    return await signInWithAccount(proven, deviceOf((await headers()).get('user-agent')))
  } catch (error) {
    return pageAfterFailure(intent, explain(error)?.detail.code ?? '')
  }
}

/** The page that the member started from, with the failure's code. */
export function pageAfterFailure(intent: Intent | null, code: string): string {
  const query = new URLSearchParams({ error: code })
  if (intent?.purpose === 'join') return `/join/${intent.token}?${query}`
  return intent?.purpose === 'link' ? `/desk/account?${query}#providers` : `/sign-in?${query}`
}

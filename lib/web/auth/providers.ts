// The sign-in providers that the operator has set up.

import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'

export interface Provider {
  /** Part of the address that the provider sends members back to, so it is never renamed. */
  id: 'oidc' | 'discord'
  name: string
  /** An account is known by this and by the provider's id for it. */
  issuer: string
  clientId: string
  clientSecret: string
}

type Settings = Record<string, string | undefined>

/** Refuses settings that are incomplete. No message repeats a secret. */
export function readProviders(env: Settings = process.env): Provider[] {
  const providers: Provider[] = []
  if (env.OIDC_ISSUER || env.OIDC_CLIENT_ID || env.OIDC_CLIENT_SECRET) {
    const issuer = issuerIn('OIDC_ISSUER', required(env, 'OIDC_ISSUER'))
    providers.push({ id: 'oidc', name: env.OIDC_NAME || new URL(issuer).hostname, issuer, ...clientIn(env, 'OIDC') })
  }
  if (env.DISCORD_CLIENT_ID || env.DISCORD_CLIENT_SECRET) {
    const issuer = issuerIn('DISCORD_URL', env.DISCORD_URL || 'https://discord.com')
    providers.push({ id: 'discord', name: 'Discord', issuer, ...clientIn(env, 'DISCORD') })
  }
  return providers
}

function clientIn(env: Settings, prefix: string): Pick<Provider, 'clientId' | 'clientSecret'> {
  return { clientId: required(env, `${prefix}_CLIENT_ID`), clientSecret: required(env, `${prefix}_CLIENT_SECRET`) }
}

function required(env: Settings, name: string): string {
  const value = env[name]
  if (!value) throw new Refusal('invalid', msg('startup.providerIncomplete', { name }))
  return value
}

/** Without encryption, anyone on the way could sign in as any member. */
function issuerIn(name: string, text: string): string {
  const url = URL.parse(text)
  const isLocal = url?.protocol === 'http:' && ['127.0.0.1', 'localhost', '[::1]'].includes(url.hostname)
  if (!url || !(url.protocol === 'https:' || isLocal))
    throw new Refusal('invalid', msg('startup.issuerMustHttps', { name }))
  return (url.origin + url.pathname).replace(/(?:\/\.well-known\/openid-configuration)?\/*$/, '')
}

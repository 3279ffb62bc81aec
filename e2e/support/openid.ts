import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import Provider from 'oidc-provider'

export const OPENID_CLIENT = { id: 'lawspeaker', secret: 'the-secret-of-the-client' }

/** A certified OpenID provider on loopback, where anyone signs in as any name. Each claims the address that `email` holds. */
export async function openIdProvider() {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const state = { url: `http://127.0.0.1:${server.address().port}`, email: 'someone@club.example', register, close }

  /** Starts answering, once the site's address is known. */
  function register(site) {
    const provider = new Provider(state.url, {
      clients: [
        {
          client_id: OPENID_CLIENT.id,
          client_secret: OPENID_CLIENT.secret,
          redirect_uris: [`${site}/api/auth/callback/oidc`],
        },
      ],
      jwks: { keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['for the tests'] },
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      claims: { openid: ['sub', 'email', 'email_verified'], profile: ['preferred_username'] },
      conformIdTokenClaims: false,
      ttl: Object.fromEntries(['AccessToken', 'Grant', 'IdToken', 'Interaction', 'Session'].map((name) => [name, 600])),
      findAccount: (_context, sub) => ({
        accountId: sub,
        claims: () => ({ sub, preferred_username: sub, email: state.email, email_verified: true }),
      }),
    })
    const answer = provider.callback()
    server.removeAllListeners('request').on('request', async (request, response) => {
      if (!request.url.startsWith('/interaction/')) return answer(request, response)
      if (request.method === 'GET')
        return response
          .setHeader('content-type', 'text/html')
          .end('<form method="post"><input name="account" aria-label="Account"><button>Go on</button></form>')
      const accountId = new URLSearchParams(await text(request)).get('account')
      if (!accountId) return provider.interactionFinished(request, response, { error: 'access_denied' })
      const grant = new provider.Grant({ accountId, clientId: OPENID_CLIENT.id })
      grant.addOIDCScope('openid profile')
      return provider.interactionFinished(request, response, {
        login: { accountId },
        consent: { grantId: await grant.save() },
      })
    })
  }
  function close() {
    server.close()
    server.closeAllConnections()
  }
  return state
}

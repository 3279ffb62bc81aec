// A stand-in for Discord, written from its developer documentation: webhooks, rate limits, applications and OAuth2.
import { generateKeyPairSync, randomUUID, sign } from 'node:crypto'
import { peer } from './peers'

export const BOT_TOKEN = 'the.bots.token'
export const DISCORD_CLIENT = { id: '4711', secret: 'the-applications-secret' }
const CHANNEL_TOKEN = 'the-channels-token'

const json = (status, value, headers = {}) => ({
  status,
  headers: { 'content-type': 'application/json', ...headers },
  body: JSON.stringify(value),
})

/** Gives what Discord would refuse in a message. */
export function faultsIn({ content = '', embeds = [] }) {
  const texts = embeds.flatMap(({ title = '', description = '', footer }) => [title, description, footer?.text ?? ''])
  return [
    !content && embeds.length === 0 && 'empty',
    content.length > 2000 && 'content',
    embeds.length > 10 && 'embeds',
    texts.join('').length > 6000 && 'sum',
    new Set(embeds.map(({ url }) => url)).size < embeds.length && 'embeds with one address are shown once',
    ...embeds.flatMap(({ title = '', description = '', footer, url }) => [
      title.length > 256 && 'title',
      description.length > 4096 && 'description',
      footer && (footer.text.length > 2048 || !footer.text) && 'footer',
      !/^https?:\/\//.test(url) && 'url',
    ]),
  ].filter(Boolean)
}

export async function discordStandIn({ limit = 5, windowMs = 2000 } = {}) {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519')
  const key = Buffer.from(publicKey.export({ format: 'jwk' }).x, 'base64url').toString('hex')
  const seen = {
    messages: [],
    pings: 0,
    tooFast: 0,
    commands: new Map(),
    endpoint: null,
    user: { id: '100', username: 'eva' },
  }
  const bucket = { resetAt: 0, used: 0 }
  const grants = new Map()

  function execute(url, message) {
    if (Date.now() >= bucket.resetAt) Object.assign(bucket, { resetAt: Date.now() + windowMs, used: 0 })
    const after = (bucket.resetAt - Date.now()) / 1000
    const headers = {
      'x-ratelimit-limit': limit,
      'x-ratelimit-remaining': Math.max(0, limit - ++bucket.used),
      'x-ratelimit-reset-after': after,
    }
    if (bucket.used > limit) {
      seen.tooFast++
      return json(
        429,
        { message: 'You are being rate limited.', retry_after: after, global: false },
        { ...headers, 'retry-after': Math.ceil(after) },
      )
    }
    if (faultsIn(message).length > 0) return json(400, { code: 50035 }, headers)
    if (message.allowed_mentions?.parse?.length !== 0 && /@everyone|@here|<@/.test(message.content)) seen.pings++
    seen.messages.push(message)
    return url.searchParams.get('wait') === 'true'
      ? json(200, { id: String(seen.messages.length) }, headers)
      : { status: 204, headers }
  }

  /** Sends an interaction as Discord does. */
  async function interact(address, interaction, { signer = privateKey, at = Date.now() } = {}) {
    const body = JSON.stringify(interaction)
    const timestamp = String(Math.floor(at / 1000))
    const signature = sign(null, Buffer.from(timestamp + body), signer).toString('hex')
    const headers = {
      'content-type': 'application/json',
      'x-signature-ed25519': signature,
      'x-signature-timestamp': timestamp,
    }
    const response = await server.send(new Request(address, { method: 'POST', headers, body }))
    return { status: response.status, ...(response.ok && (await response.json())) }
  }

  async function application({ method, headers }, path, body) {
    if (headers.authorization !== `Bot ${BOT_TOKEN}`) return json(401, { code: 0 })
    if (method === 'POST' && path === `${DISCORD_CLIENT.id}/commands`) {
      if ([body, ...body.options].some(({ description }) => !description || description.length > 100))
        return json(400, { code: 50035 })
      seen.commands.set(body.name, body)
      return json(201, body)
    }
    if (method === 'PATCH') {
      // It takes an endpoint only if that answers a ping, and refuses one with a wrong signature.
      const address = body.interactions_endpoint_url
      const good = await interact(address, { type: 1 })
      const bad = await interact(address, { type: 1 }, { signer: generateKeyPairSync('ed25519').privateKey })
      if (good.type !== 1 || bad.status !== 401) return json(400, { code: 50035 })
      seen.endpoint = address
    }
    return json(200, { id: DISCORD_CLIENT.id, verify_key: key })
  }

  function oauth({ headers }, url, form) {
    if (url.pathname === '/oauth2/authorize') {
      const back = new URL(url.searchParams.get('redirect_uri'))
      const code = randomUUID()
      grants.set(code, seen.user)
      back.search = String(
        new URLSearchParams({
          ...(seen.user ? { code } : { error: 'access_denied' }),
          state: url.searchParams.get('state'),
        }),
      )
      return { status: 302, headers: { location: back.href } }
    }
    if (url.pathname === '/api/oauth2/token') {
      const isClient = headers.authorization === `Basic ${btoa(`${DISCORD_CLIENT.id}:${DISCORD_CLIENT.secret}`)}`
      if (!isClient || !grants.has(form.get('code'))) return json(400, { error: 'invalid_grant' })
      return json(200, { access_token: form.get('code'), token_type: 'Bearer', expires_in: 604800, scope: 'identify' })
    }
    const user = url.pathname === '/api/users/@me' && grants.get(headers.authorization?.slice('Bearer '.length))
    return user ? json(200, user) : json(404, { code: 10015, message: 'Unknown Webhook' })
  }

  const server = await peer((request, body) => {
    const url = new URL(request.url, server.url)
    if (url.pathname === `/api/webhooks/1/${CHANNEL_TOKEN}`) return execute(url, JSON.parse(body))
    const [, path] = url.pathname.split('/api/v10/applications/')
    return path
      ? application(request, path, JSON.parse(String(body) || '{}'))
      : oauth(request, url, new URLSearchParams(String(body)))
  })
  return Object.assign(server, {
    seen,
    key,
    interact,
    send: fetch,
    channel: `${server.url}/api/webhooks/1/${CHANNEL_TOKEN}`,
    ask: (address, words) =>
      interact(address, { type: 2, data: { name: 'ruling', options: [{ name: 'words', type: 3, value: words }] } }),
  })
}

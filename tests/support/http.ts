import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider'
import { onTestFinished } from 'vitest'
import WebSocket from 'ws'

/** Calls the API as a person, or as nobody. */
export async function call({ url }, person, method, path, body = undefined, headers = {}) {
  const isJson = body !== undefined && !(body instanceof FormData)
  const response = await fetch(`${url}/api/v1${path}`, {
    method,
    headers: {
      ...(person?.token && { authorization: `Bearer ${person.token}` }),
      ...(isJson && { 'content-type': 'application/json' }),
      ...headers,
    },
    body: isJson ? JSON.stringify(body) : body,
  })
  const text = await response.text()
  return { ...(/json/.test(response.headers.get('content-type')) && JSON.parse(text)), http: response.status }
}

export function formOf(fields) {
  const form = new FormData()
  for (const [name, value] of Object.entries(fields)) form.set(name, value)
  return form
}

export function adoption(text) {
  return formOf({ file: new File([text], 'more.txt'), adopt: 'true' })
}

/** Every server action in the build, by its folder's name and its own, with a page that has it. */
export function builtActions() {
  const { node } = JSON.parse(readFileSync('.next/server/server-reference-manifest.json', 'utf8'))
  return new Map(
    Object.entries(node).map(([id, { filename, exportedName, workers }]) => [
      `${filename.split('/').at(-2)}/${exportedName.replace(/Action$/, '')}`,
      {
        id,
        page: Object.keys(workers)[0]
          .replace(/^app|\/\(\w+\)|\/page$/g, '')
          .replace(/\[\w+\]/g, 'x'),
      },
    ]),
  )
}

/** Calls a server action as a browser does. Gives its result, or only the status if it did not run. */
export async function act({ url }, person, name, args, headers = {}) {
  const { encodeReply } = createRequire(import.meta.url)('next/dist/compiled/react-server-dom-turbopack/client.edge')
  const { id, page } = builtActions().get(name)
  const response = await fetch(url + page, {
    method: 'POST',
    headers: { 'next-action': id, origin: url, ...(person?.cookie && { cookie: person.cookie }), ...headers },
    body: await encodeReply(args),
  })
  const result = /^[\da-f]+:(\{"(?:ok|typed)":.*)$/m.exec(await response.text())?.[1]
  return { ...(result && JSON.parse(result)), http: response.status }
}

/** Opens a draft as an editor does. Resolves once it is loaded, or refused. */
export async function joinDraft({ url }, { cookie }, { ruleset, proposal, key }) {
  let settle
  const outcome = new Promise((resolve) => {
    settle = resolve
  })
  const WebSocketPolyfill = class extends WebSocket {
    constructor(address) {
      super(address, { headers: { origin: url, ...(cookie && { cookie }) } })
      this.on('error', ({ message }) => message.includes('403') && settle('unauthenticated'))
    }
  }
  const socket = new HocuspocusProviderWebsocket({ url: `${url.replace('http', 'ws')}/desk/live`, WebSocketPolyfill })
  const provider = new HocuspocusProvider({ websocketProvider: socket, name: `${ruleset}/${proposal}/${key}` })
  const leave = () => [provider.destroy(), socket.destroy()]
  onTestFinished(leave)
  provider.attach()
  provider
    .on('synced', () => settle('synced'))
    .on('authenticationFailed', ({ reason }) => settle(JSON.parse(reason).code))
  return { provider, leave, outcome: await outcome, question: provider.document.getText('question') }
}

// Answers from the server while it can be reached, and from the saved copies while it cannot.
import type { Ask, Reply } from '../_browser/protocol'
import { checkedAt, dropOlderBuilds, refresh, remove, save, savedAsset, savedViews, takeOver } from './copies'
import { build, type FetchEvent, worker } from './scope'

/** A hall with one bar of signal is worse than one with none, so a slow answer counts as no answer for a while. */
const PATIENCE_MS = 2500
const BACKOFF_MS = 30_000
/** The saved copies are brought up to date at most this often. */
const REFRESH_MS = 60_000

worker.importScripts(`/assets/reader.js?build=${build.id}`)
let [failedAt, refreshedAt] = [0, 0]

worker.addEventListener('install', (event) => event.waitUntil(takeOver().then(() => worker.skipWaiting())))
worker.addEventListener('activate', (event) => event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim())))
worker.addEventListener('message', (event) =>
  event.waitUntil(reply(event.data).then((answer) => event.ports[0]?.postMessage(answer))),
)

worker.addEventListener('fetch', (event) => {
  const { request } = event
  const url = new URL(request.url)
  if (request.method !== 'GET' || url.origin !== location.origin || url.pathname.startsWith('/api/')) return
  if (request.mode === 'navigate' || url.pathname.endsWith('/search')) event.respondWith(page(event, url))
  // After an upgrade, the server's pages ask for the styles of a newer build than this worker's.
  else if (build.assets.includes(url.pathname) && (url.searchParams.get('build') ?? build.id) === build.id)
    event.respondWith(savedAsset(request).then((saved) => saved ?? fetch(request)))
})

async function reply(ask: Ask): Promise<Reply> {
  const work =
    ask.to === 'refresh' ? refresh() : ask.to === 'describe' ? null : (ask.to === 'save' ? save : remove)(ask.copy)
  const ok = await Promise.resolve(work).then(
    () => true,
    () => false,
  )
  if (ok && ask.to === 'refresh') failedAt = 0
  return { ok, checkedAt: 'copy' in ask ? await checkedAt(ask.copy) : null }
}

async function page(event: FetchEvent, url: URL): Promise<Response> {
  const asked = fetch(event.request).then((response) => (response.status >= 500 ? Promise.reject(response) : response))
  event.waitUntil(asked.then(catchUp, () => null))
  const wait = Date.now() - failedAt < BACKOFF_MS ? PATIENCE_MS / 10 : PATIENCE_MS
  const prompt = await Promise.race([
    asked.catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, wait, null)),
  ])
  if (prompt) {
    failedAt = 0
    return prompt
  }

  const saved = await lawspeakerReader.answerFromCopies(await savedViews(), url)
  const offline =
    'redirect' in saved
      ? Response.redirect(new URL(saved.redirect, url))
      : new Response(saved.html, { status: saved.status, headers: { 'content-type': 'text/html; charset=utf-8' } })
  // What no copy has is worth waiting for, and the server's own error says more than ours.
  if (offline.status === 503 || url.pathname.startsWith('/desk'))
    return asked.catch((failure) => (failure instanceof Response && failure.status === 500 ? failure : offline))
  failedAt = Date.now()
  return offline
}

async function catchUp(): Promise<void> {
  if (Date.now() - refreshedAt < REFRESH_MS) return
  refreshedAt = Date.now()
  await refresh().catch(() => null)
}

// Answers from the server while it can be reached, and from the saved copies while it cannot.

import type { Ask, Reply } from '../_browser/protocol'
import {
  checkedAt,
  dropOlderBuilds,
  notePageSeen,
  refresh,
  remove,
  save,
  savedAsset,
  savedViews,
  takeOver,
} from './copies'
import { build, type FetchEvent, worker } from './scope'

/** A slower answer counts as none, since a weak signal would keep the reader waiting on every page. */
const TIMEOUT_MS = 2500
/** For this long after a timeout, the server gets only the short timeout. */
const BACKOFF_MS = 30_000
const SHORT_TIMEOUT_MS = 250
/** The saved copies are checked after each page from the server, but only this often while a search is typed. */
const REFRESH_MS = 60_000

worker.importScripts(`/assets/reader.js?build=${build.id}`)
let failedAt = 0
let refreshedAt = 0

worker.addEventListener('install', (event) => event.waitUntil(takeOver().then(() => worker.skipWaiting())))
worker.addEventListener('activate', (event) => event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim())))
worker.addEventListener('message', (event) =>
  event.waitUntil(reply(event.data).then((answer) => event.ports[0]?.postMessage(answer))),
)

worker.addEventListener('fetch', (event) => {
  const { request } = event
  const url = new URL(request.url)
  if (request.method !== 'GET' || url.origin !== location.origin || url.pathname.startsWith('/api/')) return
  const isPage = request.mode === 'navigate' && !url.pathname.startsWith('/pictures/')
  if (isPage || url.pathname.endsWith('/search')) event.respondWith(page(event, url))
  // A picture's address is its digest, so a saved one is never out of date.
  else if (url.pathname.startsWith('/pictures/'))
    event.respondWith(savedAsset(request).then((saved) => saved ?? fetch(request)))
  // After an upgrade, the server's pages ask for the styles of a newer build than this worker's.
  else if (build.assets.includes(url.pathname) && (url.searchParams.get('build') ?? build.id) === build.id)
    event.respondWith(savedAsset(request).then((saved) => saved ?? fetch(request)))
})

async function perform(ask: Ask): Promise<void> {
  if (ask.to === 'refresh') await refresh()
  else if (ask.to === 'save') await save(ask.copy)
  else if (ask.to === 'remove') await remove(ask.copy)
}

async function reply(ask: Ask): Promise<Reply> {
  const ok = await perform(ask).then(
    () => true,
    () => false,
  )
  if (ok && ask.to === 'refresh') failedAt = 0
  return { ok, checkedAt: 'copy' in ask ? await checkedAt(ask.copy) : null }
}

async function page(event: FetchEvent, url: URL): Promise<Response> {
  const asked = fetch(event.request).then((response) => (response.status >= 500 ? Promise.reject(response) : response))
  const checkCopies = (): Promise<void> => catchUp(event.request.mode === 'navigate')
  /** Gives the reader the server's page. The copies are checked after that is noted, so that the check counts. */
  const fromServer = (response: Response): Response => {
    event.waitUntil(notePageSeen().then(checkCopies))
    return response
  }
  const wait = Date.now() - failedAt < BACKOFF_MS ? SHORT_TIMEOUT_MS : TIMEOUT_MS
  const inTime = await Promise.race([
    asked.catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, wait, null)),
  ])
  if (inTime) {
    failedAt = 0
    return fromServer(inTime)
  }

  const saved = await lawspeakerReader.answerFromCopies(await savedViews(), url, navigator.languages)
  const offline =
    'redirect' in saved
      ? Response.redirect(new URL(saved.redirect, url))
      : new Response(saved.html, { status: saved.status, headers: { 'content-type': 'text/html; charset=utf-8' } })
  // What no copy has is worth waiting for, and the server's own error says more than ours.
  // An event's older text stands in for today's only when today's cannot be had at all.
  if (offline.status === 503 || 'isStandIn' in saved || url.pathname.startsWith('/desk'))
    return asked.then(fromServer, (failure) =>
      failure instanceof Response && failure.status === 500 ? failure : offline,
    )
  failedAt = Date.now()
  event.waitUntil(asked.then(checkCopies, () => null))
  return offline
}

async function catchUp(isNewPage: boolean): Promise<void> {
  if (!isNewPage && Date.now() - refreshedAt < REFRESH_MS) return
  refreshedAt = Date.now()
  await refresh().catch(() => null)
}

import type { View } from '@/lib/domain/ledger/view'
import { build } from './scope'

// Only the reader's own files, these copies and their pictures are ever cached: never a page, so never anything private.
const PREFIX = 'lawspeaker '
const NAME = PREFIX + build.id
const COPY = /^\/api\/v1\/rulesets\/[\w-]+\/copy$/
const CHECKED = 'x-checked-at'
/** Not a real address. The cache holds under it when the server last sent a page, since a worker's memory does not last. */
const LAST_SEEN = '/last-seen'

let views: Promise<View[]> | null = null

async function copiesIn(name: string): Promise<string[]> {
  const requests = await (await caches.open(name)).keys()
  return requests.map(({ url }) => url).filter((url) => COPY.test(new URL(url).pathname))
}

/** Caches this build's files, and fetches every saved copy again for it. If that fails, the old build stays. */
export async function takeOver(): Promise<void> {
  await (await caches.open(NAME)).addAll(build.assets.map((address) => new Request(address, { cache: 'no-cache' })))
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== NAME) await Promise.all((await copiesIn(name)).map(save))
}

export async function dropOlderBuilds(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== NAME) await caches.delete(name)
}

/** Fetches a copy unless the saved one is still right. One whose ruleset is gone is removed. */
export async function save(address: string): Promise<void> {
  if (!COPY.test(new URL(address, location.href).pathname)) throw new Error(`${address} is not a copy.`)
  const cache = await caches.open(NAME)
  const saved = await cache.match(address)
  const etag = saved?.headers.get('etag')
  const askedAt = new Date().toISOString()
  const response = await fetch(address, {
    cache: 'no-store',
    credentials: 'omit',
    headers: etag ? { 'if-none-match': etag } : {},
  })
  const isOurs = response.headers.get('content-type')?.includes('json')
  if (response.status === 404 && isOurs) return remove(address)
  // After an upgrade, the new worker fetches the copy that is meant for it.
  if (response.headers.get('x-reader') !== build.id && response.status !== 304)
    throw new Error('The copy is not for this build.')
  const source = response.status === 304 && saved ? saved : response
  const headers = { etag: source.headers.get('etag') ?? '', [CHECKED]: askedAt }
  const text = await source.text()
  // The pictures come first, so that a copy which counts as saved has them all.
  if (source === response) await savePictures(lawspeakerReader.picturesToSave(text))
  await cache.put(address, new Response(text, { headers }))
  views = null
}

async function savePictures(paths: string[]): Promise<void> {
  const cache = await caches.open(NAME)
  for (const path of paths) {
    if (await cache.match(path)) continue
    // An older build's cache may have it.
    const response = (await caches.match(path)) ?? (await fetch(path, { credentials: 'omit' }))
    if (!response.ok) throw new Error(`${path} could not be fetched.`)
    await cache.put(path, response)
  }
}

export async function remove(address: string): Promise<void> {
  await (await caches.open(NAME)).delete(address)
  views = null
}

export async function refresh(): Promise<void> {
  await Promise.all((await copiesIn(NAME)).map(save))
}

/** Notes that the reader has just had a page from the server. Until a copy is checked again, it may be older than that page. */
export async function notePageSeen(): Promise<void> {
  await (await caches.open(NAME)).put(LAST_SEEN, new Response(new Date().toISOString()))
  // Reading them again would mean indexing them again.
  if (!(await views)?.every(({ copy }) => copy?.mayBeBehind)) views = null
}

export async function checkedAt(address: string): Promise<string | null> {
  return (await (await caches.open(NAME)).match(address))?.headers.get(CHECKED) ?? null
}

export async function savedAsset(request: Request): Promise<Response | undefined> {
  return (await caches.open(NAME)).match(request, { ignoreSearch: true, ignoreVary: true })
}

/** Gives the saved copies as views. They stay in memory, with their search indexes, while the worker lives. */
export function savedViews(): Promise<View[]> {
  const read = async (address: string): Promise<View> => {
    const saved = (await (await caches.open(NAME)).match(address)) as Response
    const madeAt = saved.headers.get(CHECKED) ?? ''
    const seenAt = (await (await (await caches.open(NAME)).match(LAST_SEEN))?.text()) ?? ''
    return lawspeakerReader.readCopy(await saved.text(), { kind: 'saved', madeAt, mayBeBehind: madeAt < seenAt })
  }
  views ??= copiesIn(NAME).then((addresses) => Promise.all(addresses.map(read)))
  return views
}

/** As much of a service worker's own types as is used here. TypeScript cannot load those beside the DOM's. */
interface Extendable {
  waitUntil(work: Promise<unknown>): void
}

export interface FetchEvent extends Extendable {
  request: Request
  respondWith(response: Promise<Response>): void
}

interface Events {
  install: Extendable
  activate: Extendable
  message: Extendable & MessageEvent
  fetch: FetchEvent
}

interface WorkerScope {
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void
  importScripts(address: string): void
  skipWaiting(): Promise<void>
  clients: { claim(): Promise<void> }
}

export const worker = self as unknown as WorkerScope

/** The build fills these in: a hash of the reader, and the files that its pages need. */
declare const BUILD: { id: string; assets: string[] }
export const build = BUILD

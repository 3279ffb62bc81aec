import { t } from '@/lib/domain/messages/message'
import { type Ask, BACK_ONLINE, type Reply } from './protocol'

const RETRY_MS = 4000
const MINUTE_MS = 60_000
const MINUTES_IN_DAY = 24 * 60

async function ask(worker: ServiceWorker, message: Ask): Promise<Reply> {
  const { port1, port2 } = new MessageChannel()
  worker.postMessage(message, [port2])
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data)
  })
}

async function activeWorker(): Promise<ServiceWorker | null> {
  return (await navigator.serviceWorker?.getRegistration().catch(() => null))?.active ?? null
}

/** The worker is installed only for a reader who saves something. */
async function installWorker(): Promise<ServiceWorker> {
  const { active, installing, waiting } = await navigator.serviceWorker.register('/sw.js')
  const worker = (active ?? installing ?? waiting) as ServiceWorker
  while (worker.state !== 'activated') {
    if (worker.state === 'redundant') throw new Error('The service worker did not install.')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }))
  }
  return worker
}

/** Whether the browser will keep what is saved. Safari deletes the storage of a site that is neither persistent nor installed. */
async function isStorageLasting(): Promise<boolean> {
  return matchMedia('(display-mode: standalone)').matches || Boolean(await navigator.storage?.persisted?.())
}

/** Gives a page that stands in for today's its plain address back, so that reloading it with a signal shows today's. */
export function restoreAskedAddress(): void {
  const address = new URL(location.href)
  if (!address.searchParams.has('standIn')) return
  for (const name of ['standIn', 'event']) address.searchParams.delete(name)
  history.replaceState(null, '', address)
}

export function enableSaving(): void {
  watchForSignal()
  const button = document.querySelector<HTMLButtonElement>('[data-save]')
  const label = button?.querySelector('span')
  const state = document.querySelector('[data-save-state]')
  if (!button || !label || !state) return
  const copy = button.dataset.save ?? ''
  const words = label.textContent
  let isSaved = false

  const show = async ({ checkedAt }: Reply): Promise<void> => {
    const isLasting = checkedAt !== null && (await isStorageLasting())
    isSaved = checkedAt !== null
    label.textContent = isSaved ? t('script.removeSavedCopy') : words
    state.textContent = ''
    if (isSaved) state.textContent = isLasting ? t('script.savedWorksNo') : t('script.savedMayBeDeleted')
  }
  void activeWorker().then(async (worker) => worker && show(await ask(worker, { to: 'describe', copy })))

  button.addEventListener('click', async () => {
    if (!('serviceWorker' in navigator)) return state.replaceChildren(t('script.browserCanSave'))
    button.disabled = true
    state.textContent = isSaved ? '' : t('script.saving')
    const reply = await installWorker().then(
      (worker) => ask(worker, { to: isSaved ? 'remove' : 'save', copy }),
      () => null,
    )
    // Not awaited, since Firefox asks the reader first.
    const granted = reply?.checkedAt ? navigator.storage?.persist?.() : undefined
    if (reply?.ok) await show(reply)
    else state.textContent = t('script.couldNotSaved')
    button.disabled = false
    if (reply?.ok && (await granted) && isSaved) await show(reply)
  })
}

/** A phone that never left the hall's network fires no `online` event, so a page from a saved copy also keeps asking. */
function watchForSignal(): void {
  addEventListener('online', catchUp)
  setInterval(showAge, MINUTE_MS / 2)
  if (!document.querySelector('[data-copy-age]')) return
  const retry = async (): Promise<void> => {
    if (document.hidden || !(await catchUp())) setTimeout(retry, RETRY_MS)
  }
  setTimeout(retry, RETRY_MS)
}

/** Keeps "just now" from standing on a page that stays open. */
function showAge(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('[data-copy-age] time')) {
    const minutes = Math.floor((Date.now() - Date.parse(time.dateTime)) / MINUTE_MS)
    if (minutes >= 1 && minutes < MINUTES_IN_DAY)
      time.textContent = t('script.ago', { minutes, hours: Math.floor(minutes / 60) })
  }
}

async function catchUp(): Promise<boolean> {
  const worker = await activeWorker()
  if (!worker || !(await ask(worker, { to: 'refresh' })).ok) return false
  const reload = Object.assign(document.createElement('a'), {
    href: location.href,
    textContent: t('script.reloadThisPage'),
  })
  document.querySelector('[data-copy-age]')?.replaceChildren(t('script.youBackOnline'), ' ', reload)
  for (const link of document.querySelectorAll('[data-when-online]')) link.removeAttribute('hidden')
  dispatchEvent(new Event(BACK_ONLINE))
  return true
}

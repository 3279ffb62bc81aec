/**
 * Keeps what is typed in the text area of a form with `data-keep-unsent` until it is sent, in this tab only, and puts
 * it back after a reload. A signal that drops while Next loads its scripts replaces the page with an error that asks
 * for one.
 */
export function keepUnsentText(): void {
  const field = document.querySelector<HTMLTextAreaElement>('form[data-keep-unsent] textarea')
  if (!field) return
  const key = `unsent:${location.pathname}${location.search}`
  const keep = (): void => withStorage((storage) => storage.setItem(key, field.value))
  // Typing can begin before this script runs.
  if (field.value !== field.defaultValue) keep()
  else {
    withStorage((storage) => {
      field.value = storage.getItem(key) ?? field.value
    })
  }
  const forget = (): void => withStorage((storage) => storage.removeItem(key))
  // On the window, because React stops input events at the document while it waits to hydrate.
  addEventListener('input', ({ target }) => target === field && keep(), { capture: true })
  addEventListener('submit', ({ target }) => target === field.form && forget(), { capture: true })
}

function withStorage(work: (storage: Storage) => void): void {
  try {
    work(sessionStorage)
  } catch {
    // Where the browser refuses storage, a reload empties the field.
  }
}

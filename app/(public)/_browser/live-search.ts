import type { View } from '@/lib/domain/ledger/view'

declare global {
  /** On a static site's search page: its copy of the ruleset, and when that was made. */
  var lawspeakerCopy: [text: string, madeAt: string] | undefined
}

const DEBOUNCE_MS = 120
/** After this long with no key pressed, a query counts as asked. */
const SETTLED_MS = 3000

/** Shows the search page's own results as a query is typed. Offline, the service worker answers for the server. */
export function enableLiveSearch(): void {
  const form = document.querySelector<HTMLFormElement>('form[data-live]')
  const results = document.getElementById('results')
  const input = form?.querySelector<HTMLInputElement>('[name=q]')
  // On a static site only the search page can search, so the others send the query there.
  if (!form || !results || !input || (form.action.includes('search.html') && !globalThis.lawspeakerCopy)) return
  const isSearchPage = results.hasChildNodes()
  const home = location.href
  const status = form.appendChild(
    Object.assign(document.createElement('span'), { role: 'status', className: 'unseen' }),
  )
  let timer = 0
  let latestRequest = 0

  const show = (html: string): Document => {
    const page = new DOMParser().parseFromString(html, 'text/html')
    results.replaceChildren(...(page.getElementById('results')?.childNodes ?? []))
    status.textContent = results.querySelector('[data-found]')?.textContent ?? ''
    return page
  }

  const update = async (): Promise<void> => {
    const request = ++latestRequest
    if (!isSearchPage && input.value.trim() === '') {
      results.replaceChildren()
      return history.replaceState(null, '', home)
    }
    const fields = [...new FormData(form)].filter(([, value]) => value !== '' && value !== 'current')
    const address = `${form.action.split('?')[0]}?${new URLSearchParams(fields as string[][])}`
    const html = await resultsAt(`${address}&typing=1`).catch(() => null)
    if (request !== latestRequest || html === null) return
    const isUnanswered = show(html).querySelector('[data-unanswered]')
    // Going back from a ruling then leads to these results. An id would lead on to its ruling again.
    history.replaceState(null, '', `${address}&typing=1`)
    if (isUnanswered) timer = window.setTimeout(() => fetch(address).catch(() => null), SETTLED_MS)
  }
  input.addEventListener('input', () => {
    clearTimeout(timer)
    timer = window.setTimeout(update, DEBOUNCE_MS)
  })
  form.addEventListener('submit', () => clearTimeout(timer))
  if (globalThis.lawspeakerCopy && location.search) void showAsked(form, input, show)
}

let view: View | undefined

function searchCopy(query: string): ReturnType<typeof lawspeakerReader.searchSite> {
  const [text = '', madeAt = ''] = globalThis.lawspeakerCopy ?? []
  view ??= lawspeakerReader.readCopy(text, { kind: 'site', madeAt })
  return lawspeakerReader.searchSite(view, query)
}

async function resultsAt(address: string): Promise<string | null> {
  if (globalThis.lawspeakerCopy) {
    const page = await searchCopy(new URL(address).search)
    return page && 'html' in page ? page.html : null
  }
  const response = await fetch(address)
  return response.ok ? response.text() : null
}

/** Shows the results for the query in the address, since a static search page is one file for every query. */
async function showAsked(
  form: HTMLFormElement,
  input: HTMLInputElement,
  show: (html: string) => Document,
): Promise<void> {
  const page = await searchCopy(location.search)
  if (page && 'redirect' in page) location.replace(page.redirect)
  else if (page) {
    form.append(...show(page.html).querySelectorAll('form[data-live] [type=hidden]'))
    input.value = new URLSearchParams(location.search).get('q') ?? ''
  }
}

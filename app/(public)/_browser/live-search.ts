import { t } from '@/lib/domain/messages/message'
import { BACK_ONLINE } from './protocol'
import { fetchResults, isStaticSite, searchCopy } from './search-source'

const DEBOUNCE_MS = 120
/** After this long with no key pressed, a query counts as asked. */
const SETTLED_MS = 3000
/** The results of the query before may stand for this long, so that typing does not flicker. */
const STALE_MS = 500
/** A search that failed is tried again this often. */
const RETRY_MS = 4000

/** Shows the search page's own results as a query is typed. Offline, the service worker answers for the server. */
export function enableLiveSearch(): void {
  const form = document.querySelector<HTMLFormElement>('form[data-live]')
  const results = document.getElementById('results')
  const input = form?.querySelector<HTMLInputElement>('[name=q]')
  // On a static site only the search page can search, so the others send the query there.
  if (!form || !results || !input || (form.action.includes('search.html') && !isStaticSite())) return
  const isSearchPage = results.hasChildNodes()
  const home = location.href
  const asOpened = languageLinksIn(document)
  const status = form.appendChild(
    Object.assign(document.createElement('span'), { role: 'status', className: 'unseen' }),
  )
  let timer = 0
  let latestRequest = 0
  let counted = ''
  let retry: (() => void) | null = null

  const show = (html: string): Document => {
    const page = new DOMParser().parseFromString(html, 'text/html')
    results.replaceChildren(...notesOnSource(page, results), ...(page.getElementById('results')?.childNodes ?? []))
    setLanguageLinks(languageLinksIn(page))
    const said = ['[data-confidence] > p', '[data-found]'].map((part) => results.querySelector(part)?.textContent)
    status.textContent = said.filter(Boolean).join(' ')
    return page
  }
  /** Replaces the results by a sentence. The filters stay, since the next search reads them. */
  const say = (text: string, role = 'status'): void => {
    const line = Object.assign(document.createElement('p'), { textContent: text, role })
    results.replaceChildren(...results.querySelectorAll('[data-filters]'), line)
    status.textContent = ''
  }
  const after = (ms: number, work: () => void): void => {
    clearTimeout(timer)
    timer = window.setTimeout(work, ms)
  }

  /** `isSent` is true once the reader has pressed Enter. An id then leads to its ruling, and a doubtful query is counted. */
  const update = async (isSent: boolean): Promise<void> => {
    const request = ++latestRequest
    const isRetry = retry !== null
    retry = null
    if (!isSearchPage && input.value.trim() === '' && !isSent) {
      results.replaceChildren()
      setLanguageLinks(asOpened)
      return history.replaceState(null, '', home)
    }
    const fields = [...new FormData(form)].filter(([, value]) => value !== '' && value !== 'current')
    const address = `${form.action.split('?')[0]}?${new URLSearchParams(fields as string[][])}`
    const stale = setTimeout(() => request === latestRequest && !isRetry && say(t('script.searching')), STALE_MS)
    const found = await fetchResults(isSent && counted !== address ? address : `${address}&typing=1`, isSent)
    clearTimeout(stale)
    if (request !== latestRequest) return
    if ('failure' in found) {
      if (results.querySelector('[role=alert]')?.textContent !== found.failure) say(found.failure, 'alert')
      retry = () => void update(isSent)
      return after(RETRY_MS, retry)
    }
    if ('leadsOn' in found) return location.assign(address)

    const page = show(found.html)
    // Going back from a ruling then leads to these results. An id would lead on to its ruling again.
    history.replaceState(null, '', `${address}&typing=1`)
    if (isSent) {
      counted = address
      document.title = page.title
    } else if (page.querySelector('[data-counted]')) {
      after(SETTLED_MS, () => {
        counted = address
        void fetchResults(address, true)
      })
    }
  }

  input.addEventListener('input', () => {
    // An answer that is on its way is for the query before.
    latestRequest++
    after(DEBOUNCE_MS, () => update(false))
  })
  form.addEventListener('submit', (event) => {
    clearTimeout(timer)
    if (isStaticSite()) return
    // With no signal, the browser's own error page would take the place of the question.
    event.preventDefault()
    // This closes a phone's keyboard, which hides half of the answer.
    if (matchMedia('(pointer: coarse)').matches) input.blur()
    void update(true)
  })
  for (const event of ['online', BACK_ONLINE]) addEventListener(event, () => retry && after(0, retry))
  if (isStaticSite() && location.search) void showAsked(form, input, show)
}

/** The addresses of a page in the other languages, by language. */
function languageLinksIn(page: Document): Map<string, string> {
  const links = [...page.querySelectorAll<HTMLAnchorElement>('a[hreflang]')]
  return new Map(links.map((link) => [link.hreflang, link.getAttribute('href') ?? '']))
}

/** Points the links to the other languages at these addresses, so that changing the language keeps the query. */
function setLanguageLinks(addresses: Map<string, string>): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[hreflang]'))
    link.href = addresses.get(link.hreflang) ?? link.href
}

/** Gives the lines that say a page is from a saved copy or an event, where the page that is open does not say so already. */
function notesOnSource(page: Document, results: Element): Element[] {
  const isSaid = (kind = ''): boolean =>
    [...document.querySelectorAll(`[data-source="${kind}"]`)].some((line) => !results.contains(line))
  return [...page.querySelectorAll<HTMLElement>('[data-source]')].filter((line) => !isSaid(line.dataset.source))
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

const CHOICE = 'language'

/**
 * Offers the page in the language that the reader last chose or, before that, in their browser's. It never redirects.
 * The page has a link for each language, whose title words the offer in that language.
 */
export function offerLanguage(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>('a[hreflang]')]
  const shown = document.documentElement.lang.split('-')[0] ?? ''
  for (const link of links) link.addEventListener('click', () => remember(link.hreflang))
  const linkTo = (language?: string): HTMLAnchorElement | undefined => links.find((link) => link.hreflang === language)
  const wanted = [chosen(), ...navigator.languages].map((locale) => locale.split('-')[0])
  const link = linkTo(wanted.find((language) => language === shown || linkTo(language)))
  if (!link) return
  const { href, lang, title } = link
  const offer = Object.assign(document.createElement('a'), { href, textContent: title })
  const close = Object.assign(document.createElement('button'), { textContent: '×', ariaLabel: link.dataset.decline })
  const bar = Object.assign(document.createElement('p'), { className: 'offer', lang })
  bar.append(offer, close)
  close.addEventListener('click', () => {
    remember(shown)
    bar.remove()
  })
  document.querySelector('header')?.append(bar)
}

function chosen(): string {
  try {
    return localStorage.getItem(CHOICE) ?? ''
  } catch {
    return ''
  }
}

function remember(language: string): void {
  try {
    localStorage.setItem(CHOICE, language)
  } catch {
    // Where the browser refuses storage, the offer comes again.
  }
}

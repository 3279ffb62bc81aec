import { currentLanguage } from '@/lib/domain/messages/locale'

/** What is known of the reading page that is being rendered. */
interface Reading {
  /** Its address with no language in front, or null where the page exists in one language only. */
  address: string | null
}

let reading: Reading | null = null

/**
 * Renders a reading page, which must be done at once, with nothing awaited. A React context would serve, but Next's
 * server components share these components and cannot have one.
 */
export function renderForReader(page: Reading, render: () => string): string {
  reading = page
  try {
    return render()
  } finally {
    reading = null
  }
}

export function pageAddress(): string | null {
  return reading?.address ?? null
}

/** The language that rulings are shown in where they are translated. It is null on the desk, which shows originals. */
export function readersLanguage(): string | null {
  return reading && currentLanguage()
}

/** The `lang` attribute for text in this language. There is none where the page is in it already. */
export function langOf(language: string): string | undefined {
  return language === currentLanguage() ? undefined : language
}

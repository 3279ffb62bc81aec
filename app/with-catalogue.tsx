'use client'

import { type ReactNode, use } from 'react'
import { preload } from 'react-dom'
import { addCatalogue } from '@/lib/domain/messages/catalogue'
import { languageOfLocale, setLocale } from '@/lib/domain/messages/locale'

const RETRY_MS = 1000

let loading: Promise<void> | undefined

/**
 * Holds the page's scripts back until the browser has the messages of its language, which are at `address`. A page keeps
 * the language that it was loaded in.
 */
export function WithCatalogue({
  locale,
  address,
  children,
}: {
  locale: string
  address: string
  children: ReactNode
}): ReactNode {
  preload(address, { as: 'fetch', crossOrigin: 'anonymous' })
  if (typeof window === 'undefined') return children
  loading ??= load(locale, address)
  use(loading)
  return children
}

async function load(locale: string, address: string): Promise<void> {
  // It tries until the server answers, because a failure would replace the page and all that is typed in it.
  let catalogue = await fetchCatalogue(address)
  while (catalogue === null) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    catalogue = await fetchCatalogue(address)
  }
  addCatalogue(languageOfLocale(locale), catalogue)
  setLocale(locale)
}

/** Null while the signal or the server is away. Throws if the server refuses, which trying again would not change. */
async function fetchCatalogue(address: string): Promise<string | null> {
  const response = await fetch(address).catch(() => null)
  if (!response || response.status >= 500) return null
  if (!response.ok) throw new Error(`${address} could not be fetched.`)
  return response.text().catch(() => null)
}

'use client'

import { type ReactNode, use } from 'react'
import { preload } from 'react-dom'
import { addCatalogue } from '@/lib/domain/messages/catalogue'
import { languageOfLocale, setLocale } from '@/lib/domain/messages/locale'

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
  const response = await fetch(address)
  if (!response.ok) throw new Error(`${address} could not be fetched.`)
  addCatalogue(languageOfLocale(locale), await response.text())
  setLocale(locale)
}

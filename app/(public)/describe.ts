import type { Metadata } from 'next'
import { type Query, withQuery } from '@/components/paths'
import type { View } from '@/lib/domain/ledger/view'
import { oneLine, shorten } from '@/lib/domain/text'

interface Page {
  title: string
  /** For a link's preview, where it differs from the tab's title. */
  headline?: string
  description?: string
  path: string
  /** Of its query, only the page number is part of its canonical address. */
  query?: Query
}

/** A page's title, its canonical address, and the preview that forums and chats show for a link to it. */
export function describePage(
  view: View,
  { title, headline = title, description: text = '', path, query }: Page,
): Metadata {
  const description = shorten(oneLine(text), 280) || undefined
  const canonical = withQuery(path, { page: Math.trunc(Number(query?.page)) })
  return {
    title,
    description,
    alternates: { canonical },
    openGraph: {
      type: 'article',
      siteName: view.settings.title,
      title: shorten(oneLine(headline), 250),
      description,
      url: canonical,
    },
    twitter: { card: 'summary' },
  }
}

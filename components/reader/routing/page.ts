import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { oneLine, shorten } from '@/lib/domain/text'
import { type Query, withQuery } from '../../paths'

/** A reading page: its body, and what goes in its head. */
export interface Page {
  title?: string
  description?: string
  robots?: string
  /** The origin of another site from which it shows a picture. */
  pictureFrom?: string
  /** What forums and chats show for a link to it. `path` is its canonical address. */
  preview?: { title: string; siteName: string; path: string }
  /** The locale to render it in, and its address with no language in front. The router sets both. */
  locale?: string
  address?: string
  body: ReactNode
}

/** What an address leads to. */
export type Routed = Page | { redirect: string }

interface Previewed {
  title: string
  /** The preview's title, where it differs from the tab's. */
  headline?: string
  description?: string
  path: string
  /** Only its page number is part of the canonical address. */
  query?: Query
  body: ReactNode
}

// Within what the common chat programs show of a link's preview.
const MAX_HEADLINE = 250
const MAX_DESCRIPTION = 280

/** Gives a page that has a canonical address and a link preview. */
export function withPreview(
  view: View,
  { title, headline = title, description = '', path, query, body }: Previewed,
): Page {
  return {
    title,
    description: shorten(oneLine(description), MAX_DESCRIPTION) || undefined,
    preview: {
      title: shorten(oneLine(headline), MAX_HEADLINE),
      siteName: view.settings.title,
      path: withQuery(path, { page: Math.trunc(Number(query?.page)) }),
    },
    body,
  }
}

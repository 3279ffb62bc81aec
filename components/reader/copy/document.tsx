import type { ReactNode } from 'react'
import { renderToStaticMarkup } from 'react-dom/server.browser'

/** A whole page, as the root layout makes one on the server. Only a saved copy is part of the installed app. */
export function renderDocument(title: string, page: ReactNode, kind: 'saved' | 'site'): string {
  const html = renderToStaticMarkup(
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content="#1d3f6b" />
        <title>{title}</title>
        <link rel="stylesheet" href="/assets/reader.css" />
        <link rel="icon" href="/assets/icon-192.png" />
        {kind === 'saved' && <link rel="manifest" href="/manifest.webmanifest" />}
      </head>
      <body>
        {page}
        <script src="/assets/page.js" defer />
      </body>
    </html>,
  )
  return `<!doctype html>${html}`
}

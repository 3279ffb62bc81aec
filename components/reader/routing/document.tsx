import type { ReactNode } from 'react'
import { renderToStaticMarkup } from 'react-dom/server.browser'
import { fillIcons } from '@/components/ui/icon'
import { splitLanguage, underLanguage } from '@/lib/domain/messages/languages'
import { currentLocale, inLocale, interfaceLanguages } from '@/lib/domain/messages/locale'
import { scriptPath } from '../../paths'
import { renderForReader } from '../../reading'
import { joinFacts } from '../../ui/facts'
import type { Page } from './page'

/** Where a page is read: from the server, from a copy that the browser saved, or from a static site. */
export type Host = { kind: 'server'; origin: string; build: string } | { kind: 'saved' | 'site' }

/** Gives a page's whole HTML. Only the server's has a link preview, since only it has a public address. */
export function renderDocument(page: Page, host: Host): string {
  const address = host.kind === 'site' ? null : (page.address ?? null)
  const render = (): string => renderToStaticMarkup(<Document page={page} host={host} />)
  const html = inLocale(page.locale ?? currentLocale(), () => renderForReader({ address }, render))
  return `<!DOCTYPE html>${fillIcons(html, renderToStaticMarkup)}`
}

function Document({ page, host }: { page: Page; host: Host }): ReactNode {
  const isServer = host.kind === 'server'
  return (
    <html lang={currentLocale()}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="stylesheet" href={isServer ? `/assets/reader.css?build=${host.build}` : '/assets/reader.css'} />
        <meta name="theme-color" content="#1d3f6b" />
        <title>{joinFacts([page.title, isServer && 'Lawspeaker'])}</title>
        {page.description && <meta name="description" content={page.description} />}
        {host.kind !== 'site' && <link rel="manifest" href="/manifest.webmanifest" />}
        {isServer && page.robots && <meta name="robots" content={page.robots} />}
        {isServer && <Preview page={page} origin={host.origin} />}
        {isServer && <Alternates page={page} origin={host.origin} />}
        <link rel="icon" href={isServer ? '/icon.svg' : '/assets/icon-192.png'} />
        {isServer && <link rel="apple-touch-icon" href="/assets/icon-192.png" />}
      </head>
      <body>
        {page.body}
        <script src={scriptPath('page')} defer />
      </body>
    </html>
  )
}

/** Tells search engines where the page is in each language. They take that only from its canonical address. */
function Alternates({ page, origin }: { page: Page; origin: string }): ReactNode {
  const address = page.preview ? splitLanguage(page.preview.path).rest : page.address
  if (!address || page.robots) return null
  return interfaceLanguages().map((language) => (
    <link key={language} rel="alternate" hrefLang={language} href={origin + underLanguage(language, address)} />
  ))
}

function Preview({ page: { preview, description }, origin }: { page: Page; origin: string }): ReactNode {
  if (!preview) return null
  return (
    <>
      <link rel="canonical" href={origin + preview.path} />
      <meta property="og:title" content={preview.title} />
      {description && <meta property="og:description" content={description} />}
      <meta property="og:url" content={origin + preview.path} />
      <meta property="og:site_name" content={preview.siteName} />
      <meta property="og:type" content="article" />
      <meta name="twitter:card" content="summary" />
      <meta name="twitter:title" content={preview.title} />
      {description && <meta name="twitter:description" content={description} />}
    </>
  )
}

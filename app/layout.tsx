import { scriptPath } from '@/components/paths'
import { currentLanguage, currentLocale } from '@/lib/domain/messages/locale'
import { readerBuild } from '@/lib/server/published/assets'
import { siteOrigin } from '@/lib/web/page'
import { WithCatalogue } from './with-catalogue'
import '@fontsource-variable/source-sans-3'
import '@fontsource-variable/source-serif-4'
import '@fontsource-variable/source-serif-4/wght-italic.css'
import './tokens.css'
import './base.css'
import type { Metadata, Viewport } from 'next'
import type { ReactNode } from 'react'

// Every page reads the database, which the build does not have.
export const dynamic = 'force-dynamic'

export function generateMetadata(): Metadata {
  return {
    metadataBase: URL.canParse(siteOrigin()) ? new URL(siteOrigin()) : null,
    title: { template: '%s · Lawspeaker', default: 'Lawspeaker' },
    icons: { icon: '/icon.svg', apple: '/assets/icon-192.png' },
  }
}

export const viewport: Viewport = { themeColor: '#1d3f6b' }

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const catalogue = `/assets/messages.${currentLanguage()}.json?build=${await readerBuild()}`
  return (
    // The page's script marks this element before React sees it.
    <html lang={currentLocale()} suppressHydrationWarning>
      <body>
        <WithCatalogue locale={currentLocale()} address={catalogue}>
          {children}
        </WithCatalogue>
        <script src={scriptPath('page')} defer />
      </body>
    </html>
  )
}

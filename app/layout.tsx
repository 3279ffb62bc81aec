import { siteOrigin } from '@/lib/web/page'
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

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    // The page's script marks this element before React sees it.
    <html lang="en" suppressHydrationWarning>
      <body>
        {children}
        <script src="/assets/page.js" defer />
      </body>
    </html>
  )
}

import '@fontsource-variable/source-sans-3'
import '@fontsource-variable/source-serif-4'
import '@fontsource-variable/source-serif-4/wght-italic.css'
import './tokens.css'
import './base.css'
import type { Metadata } from 'next'
import type { ReactNode } from 'react'

// Every page reads the database, which the build does not have.
export const dynamic = 'force-dynamic'

export const metadata: Metadata = { title: { template: '%s · Lawspeaker', default: 'Lawspeaker' } }

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  )
}

'use client'

import type { ReactNode } from 'react'

export default function ErrorPage(): ReactNode {
  return (
    <main style={{ maxWidth: 'var(--measure)', margin: '4rem auto', padding: 'var(--gutter)' }}>
      <h1>This page failed to load</h1>
      <p>
        Nothing that was saved is lost. Reload the page to try again. If it keeps failing, the server’s log has the
        cause.
      </p>
    </main>
  )
}

import type { ReactNode } from 'react'
import { Frame } from '../ui/frame'
import { Heading } from '../ui/heading'

export function NotFound(): ReactNode {
  return (
    <Frame narrow>
      <Heading title="There is nothing at this address">
        A published ruling never loses its address, so this one may be mistyped.{' '}
        <a href="/">Start from the list of rulesets</a>, and search for its words or its id. If the address asks for a
        release, a date or an event, that may be what is wrong: a date is written like 2026-03-31, and cannot be in the
        future.
      </Heading>
    </Frame>
  )
}

export function FailedToLoad(): ReactNode {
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

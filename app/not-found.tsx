import type { ReactNode } from 'react'
import { Frame } from '@/components/ui/frame'
import { Heading } from '@/components/ui/heading'

export const metadata = { title: 'Not found' }

export default function NotFound(): ReactNode {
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

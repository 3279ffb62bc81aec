import type { ReactNode } from 'react'
import { Heading } from '@/components/ui/heading'
import type { Actor } from '@/lib/domain/permissions'
import { isRefusal } from '@/lib/domain/refusal'
import { requireMember } from '@/lib/web/auth/session'
import { type PageProps, type Query, queryOf } from '@/lib/web/page'

interface Visit<Segment extends string> {
  actor: Actor
  params: Record<Segment, string>
  query: Query
}

/** A page for a signed-in member. If a use case refuses them, the page is its reason. */
export function deskPage<Segment extends string = never>(
  render: (visit: Visit<Segment>) => Promise<ReactNode>,
): (props: PageProps<Segment>) => Promise<ReactNode> {
  return async (props) => {
    const { actor } = await requireMember()
    try {
      return await render({ actor, params: await props.params, query: await queryOf(props) })
    } catch (error) {
      if (!isRefusal(error)) throw error
      return (
        <Heading
          title={error.code === 'forbidden' ? 'This page is not open to you' : 'There is nothing at this address'}
        >
          {error.message} <a href="/desk">Back to your desk</a>.
        </Heading>
      )
    }
  }
}

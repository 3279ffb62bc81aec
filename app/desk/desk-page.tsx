import type { ReactNode } from 'react'
import { Heading } from '@/components/ui/heading'
import { t } from '@/lib/domain/messages/message'
import type { Actor } from '@/lib/domain/permissions'
import { Refusal } from '@/lib/domain/refusal'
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
      if (!(error instanceof Refusal)) throw error
      return (
        <Heading title={error.code === 'forbidden' ? t('desk.pageNotOpen') : t('desk.nothingAddress')}>
          {error.message} <a href="/desk">{t('desk.backYourDesk')}</a>.
        </Heading>
      )
    }
  }
}

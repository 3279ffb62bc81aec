import type { ReactNode } from 'react'
import { Heading } from '@/components/ui/layout'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { Action, Actor, Rights } from '@/lib/domain/permissions'
import { Refusal } from '@/lib/domain/refusal'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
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

interface RulesetVisit<Segment extends string> extends Visit<Segment | 'ruleset'> {
  view: View
  rights: Rights
  /** The ruleset's slug. */
  ruleset: string
}

/** A desk page of the ruleset in the address, for the members who may do `action` there. */
export function rulesetPage<Segment extends string = never>(
  action: Action,
  render: (visit: RulesetVisit<Segment>) => Promise<ReactNode>,
): (props: PageProps<Segment | 'ruleset'>) => Promise<ReactNode> {
  return deskPage(async (visit) => {
    const { view, rights } = await openRuleset(visit.actor, visit.params.ruleset, action)
    return render({ ...visit, view, rights, ruleset: view.slug })
  })
}

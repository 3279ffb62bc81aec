import type { Change } from '../../domain/council/change'
import { msg } from '../../domain/messages/message'
import { refuseProblems } from '../../domain/refusal'
import { otherEditionsOf } from '../../domain/rulings/content'
import type { Scope } from '../scope'

/** Refuses a new link to another edition's ruling that is not on this site. A dataset's links are exempt. */
export async function requireOtherEditions({ tx, view }: Scope, changes: Change[]): Promise<void> {
  const added = changes.flatMap((change) => {
    if (!('wording' in change) || ('id' in change && change.id)) return []
    const published = 'ruling' in change ? view.rulings.get(change.ruling) : undefined
    const had = published ? otherEditionsOf(published.content) : []
    return otherEditionsOf(change.wording).flatMap((id) => (had.includes(id) ? [] : { id, key: change.key }))
  })
  if (added.length === 0) return
  const known = await tx.ruling.findMany({ where: { id: { in: added.map(({ id }) => id) } } })
  const unknown = added.filter(({ id }) => !known.some((ruling) => ruling.id === id))
  refuseProblems(
    unknown.map(({ id, key }) => ({ field: `changes.${key}.links`, message: msg('proposal.noRulesetSite', { id }) })),
  )
}

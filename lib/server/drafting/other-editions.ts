import type { Change } from '../../domain/council/change'
import { msg } from '../../domain/messages/message'
import { refuseProblems } from '../../domain/refusal'
import { otherEditionsOf } from '../../domain/rulings/content'
import type { Scope } from '../scope'

/** A new link to another edition must lead to a ruling on this site. Those that a dataset brings may not. */
export async function requireOtherEditions({ tx, view }: Scope, changes: Change[]): Promise<void> {
  const added = changes.flatMap((change) => {
    if (!('wording' in change) || ('id' in change && change.id)) return []
    const had = otherEditionsOf(('ruling' in change && view.rulings.get(change.ruling)?.content) || { links: [] })
    return otherEditionsOf(change.wording).flatMap((id) => (had.includes(id) ? [] : { id, key: change.key }))
  })
  if (added.length === 0) return
  const known = await tx.ruling.findMany({ where: { id: { in: added.map(({ id }) => id) } } })
  refuseProblems(
    added
      .filter(({ id }) => !known.some((ruling) => ruling.id === id))
      .map(({ id, key }) => ({
        field: `changes.${key}.links`,
        message: msg('proposal.noRulesetSite', { id }),
      })),
  )
}

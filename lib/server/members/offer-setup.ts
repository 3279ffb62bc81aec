import { transaction } from '../db/installation'
import { lockInstallation } from '../scope'
import { type IssuedLink, issueLink } from './links'

/** While there is no admin: a link that creates one, replacing any earlier link. */
export function offerSetup(): Promise<IssuedLink | null> {
  return transaction(async (tx) => {
    await lockInstallation(tx)
    await tx.accessLink.deleteMany({ where: { kind: 'setup' } })
    if (await tx.person.count({ where: { isAdmin: true, removedAt: null } })) return null
    return issueLink(tx, { kind: 'setup', isAdmin: true, createdBy: 'system' })
  })
}

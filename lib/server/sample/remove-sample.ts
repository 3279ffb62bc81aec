import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { writeInstallation } from '../scope'

/** Deletes the sample ruleset and the sample accounts. The database lets no other ruleset go. */
export async function removeSample(actor: Actor): Promise<void> {
  await writeInstallation(actor, async (tx) => {
    const { count } = await tx.ruleset.deleteMany({ where: { isSample: true } })
    if (count === 0) throw new Refusal('not-found', msg('sample.sampleRemovedAlready'))
    await tx.person.deleteMany({ where: { isSample: true } })
    await log({ tx, actor }, 'sample.remove')
  })
}

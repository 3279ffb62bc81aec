import { z } from 'zod'
import { parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { transaction } from '../db/installation'
import { knownEmailSchema } from '../members/credentials'
import { issueLink } from '../members/links'
import { countAttempt } from '../members/throttle'
import { sendsMail } from '../notifications/outbox'
import { lockInstallation } from '../scope'

const schema = z.strictObject({ email: knownEmailSchema, client: z.string() })

/** Mails a member a link to choose a new password. It answers the same whether or not the address is a member's. */
export async function requestReset(input: z.input<typeof schema>): Promise<void> {
  const { email, client } = parseInput(schema, input)
  if (!(await sendsMail())) throw new Refusal('invalid', msg('ask.installationSendsNo'))
  await countAttempt(
    [
      { key: `reset from ${client}`, attempts: 10, minutes: 60 },
      { key: `reset ${email}`, attempts: 3, minutes: 60 },
    ],
    msg('ask.tooManyResets'),
  )
  await transaction(async (tx) => {
    await lockInstallation(tx)
    const person = await tx.person.findFirst({ where: { email, removedAt: null, isSample: false } })
    if (!person) return
    // A stranger must not be able to void the link that an admin gave.
    await tx.accessLink.deleteMany({ where: { personId: person.id, createdBy: 'system' } })
    await issueLink(tx, { kind: 'reset', email, personId: person.id, createdBy: 'system' })
    await log({ tx, actor: { kind: 'system' } }, 'member.request-reset', { person: person.id })
  })
}

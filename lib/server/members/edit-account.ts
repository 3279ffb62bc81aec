import { z } from 'zod'
import { parseInput, reference, requiredLine } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid, Refusal } from '../../domain/refusal'
import { log } from '../audit'
import type { Person } from '../db/generated/client'
import { type Db, db, transaction } from '../db/installation'
import { appendToLedger } from '../ledger/append'
import { lockInstallation, lockRuleset, writeInstallation } from '../scope'
import { requireShown, shownSchema } from '../shown'
import { proofSchema, requireProof } from './change-password'
import { emailSchema, knownEmailSchema } from './credentials'
import { addressOf, claimAddress, loadSelf } from './person'
import { refuseRedactedMemberName, refuseTakenName } from './public-name'

const fieldsSchema = z.strictObject({
  name: requiredLine('label.name', 80),
  /** Left out, it stays as it is. */
  email: knownEmailSchema.optional(),
  shown: shownSchema,
})

const accountSchema = fieldsSchema.extend(proofSchema.shape)

/** Corrects the member's own name or address. A new address takes their `current` password, since resets go to it. */
export async function editAccount(actor: Actor, input: z.input<typeof accountSchema>): Promise<void> {
  const { current, session, ...fields } = parseInput(accountSchema, input)
  const self = await loadSelf(db(), actor)
  if (fields.email && fields.email !== self.email) {
    // The address in an old tab differs too, though nobody has typed in it.
    requireCurrentForm(fields.shown, self)
    if (!current && self.passwordHash) throw invalid('current', msg('members.giveYourPassword'))
    await requireProof(actor, { current, session })
  }
  await transaction(async (tx) => {
    await lockInstallation(tx)
    await correct(tx, actor, await loadSelf(tx, actor), fields)
  })
}

const memberSchema = fieldsSchema.extend({ person: reference })

/** Lets an admin correct the name or address of any member, a removed one too. */
export async function editMember(actor: Actor, input: z.input<typeof memberSchema>): Promise<void> {
  const { person: id, ...fields } = parseInput(memberSchema, input)
  await writeInstallation(actor, async (tx) => {
    const person = await tx.person.findUnique({ where: { id } })
    if (!person) throw new Refusal('not-found', msg('members.memberDoesNotExist'))
    await correct(tx, actor, person, fields)
  })
}

async function correct(tx: Db, actor: Actor, person: Person, given: z.output<typeof fieldsSchema>): Promise<void> {
  const { name, email = person.email } = given
  const { id } = person
  if (name === person.name && email === person.email) return
  if (person.isSample) throw new Refusal('invalid', msg('members.sampleAccountKeeps'))
  requireCurrentForm(given.shown, person)

  if (name !== person.name) {
    await refuseRedactedMemberName(tx, id, name)
    await refuseTakenName(tx, id, name)
  }
  if (email !== person.email) {
    parseInput(z.object({ email: emailSchema }), { email })
    await claimAddress(tx, email, id)
    // Whoever reads the old address must not be able to use them.
    await tx.accessLink.deleteMany({ where: { personId: id } })
  }
  await tx.person.update({ where: { id }, data: { name, email } })
  if (name !== person.name) await announceRenaming(tx, actor, id)
  await log({ tx, actor }, 'member.edit', { person: id, name: name !== person.name, address: email !== person.email })
}

function requireCurrentForm(shown: z.output<typeof shownSchema>, person: Person): void {
  requireShown(shown, { name: person.name, email: addressOf(person) }, 'account')
}

/** Readers see the name beside votes, and what they see changes only with a ledger entry. */
async function announceRenaming(tx: Db, actor: Actor, person: string): Promise<void> {
  const rulesets = await tx.ruleset.findMany({
    where: { votes: { some: { person, version: { proposal: { state: 'enacted' } } } } },
    orderBy: { slug: 'asc' },
  })
  const reason = msg('reason.correctedVotersName')
  for (const { slug } of rulesets)
    await appendToLedger(await lockRuleset(tx, actor, slug), { kind: 'register', reason })
}

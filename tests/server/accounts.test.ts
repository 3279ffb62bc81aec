import { expect, onTestFinished, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { fileNote } from '@/lib/server/evidence/file-note'
import { hashPassword } from '@/lib/server/members/credentials'
import { editAccount, editMember } from '@/lib/server/members/edit-account'
import { invite } from '@/lib/server/members/invite'
import { listMembers } from '@/lib/server/members/list-members'
import { readLink, redeemLink } from '@/lib/server/members/redeem-link'
import { removeMember } from '@/lib/server/members/remove-member'
import { revokeInvitation } from '@/lib/server/members/revoke-invitation'
import { endSession, listSessions } from '@/lib/server/members/sessions'
import { setRoles } from '@/lib/server/members/set-roles'
import { memberOfTicket, signIn } from '@/lib/server/members/sign-in'
import { announceMail } from '@/lib/server/notifications/outbox'
import { rulingHistory } from '@/lib/server/published/history'
import { redactPerson } from '@/lib/server/redaction/redact-person'
import { newClub, newPerson, OPERATOR, refusal } from '../support/club'

const password = 'a long enough password'
const tokenOf = ({ path }) => path.split('/').at(-1)
const join = (link, name = 'Newcomer') => redeemLink(tokenOf(link), { name, password })
const withPassword = async (person, data = {}) =>
  db().person.update({ where: { id: person.id }, data: { passwordHash: await hashPassword(password), ...data } })

async function decided() {
  const club = await newClub()
  await club.enact(club.amend(3, 'Yes, always.'))
  const voters = async () => {
    const view = await club.view()
    return (await rulingHistory(view, view.rulings.get(club.id(3)))).at(-1).decision.votes.map(({ name }) => name)
  }
  return { ...club, voters }
}

test('whoever is invited at a removed member’s address is a new person', async () => {
  const { ruleset, bo, voters } = await decided()
  await removeMember(OPERATOR, { person: bo.id })
  const link = await invite(OPERATOR, { email: bo.email, ruleset, roles: ['council'] })
  expect([(await join(link)).id === bo.id, await voters(), link.formerMember]).toEqual([false, ['Bo', 'Cy'], 'Bo'])
  expect((await listMembers(OPERATOR)).former).toContainEqual({ id: bo.id, name: 'Bo', email: '' })
})

test('a deliberate reinstatement brings the same person back, under their own name', async () => {
  const { ruleset, bo, cy, voters } = await decided()
  await removeMember(OPERATOR, { person: bo.id })
  const asked = { email: 'bo-again@mail.example', ruleset, roles: ['council'] }
  await expect(invite(OPERATOR, { ...asked, reinstate: cy.id })).rejects.toMatchObject(
    refusal('invalid', 'no removed member'),
  )
  const link = await invite(OPERATOR, { ...asked, reinstate: bo.id })
  await expect(invite(OPERATOR, asked)).rejects.toMatchObject(refusal('invalid', 'as another person'))
  expect([(await join(link)).id, await voters()]).toEqual([bo.id, ['Bo', 'Cy']])
})

test.each([0, 1])('two invitations to one address give the roles of both, by link %i', async (used) => {
  const clubs = [await newClub(), await newClub()]
  const email = `twice${used}@mail.example`
  const links = [
    await invite(OPERATOR, { email, ruleset: clubs[0].ruleset, roles: ['council'] }),
    await invite(OPERATOR, { email, ruleset: clubs[1].ruleset, roles: ['referee'] }),
  ]
  expect((await readLink(tokenOf(links[used]))).grants).toHaveLength(2)
  const { id } = await join(links[used])
  expect(
    (await listMembers(OPERATOR)).members.find((member) => member.id === id).roles.map(({ role }) => role),
  ).toEqual(['referee', 'council'])
  await expect(join(links[1 - used])).rejects.toMatchObject(refusal('not-found', 'used'))
})

test('a revoked invitation is not mailed', async () => {
  await announceMail('https://kiln.example')
  onTestFinished(() => announceMail(null))
  const email = 'revoked@mail.example'
  const waiting = () => db().job.count({ where: { letter: { path: ['recipient'], equals: email } } })
  await invite(OPERATOR, { email, admin: true })
  expect(await waiting()).toBe(1)
  await revokeInvitation(OPERATOR, { invitation: (await db().accessLink.findFirst({ where: { email } })).id })
  expect(await waiting()).toBe(0)
})

test.each([
  'x@club.test,',
  'x@club.test;',
  'x@club.test.',
  '<x@club.test>',
  'a,b@club.test',
  'x@club..test',
  'mailto:x@club.test',
])('“%s” is no address', async (email) => {
  await expect(invite(OPERATOR, { email, admin: true })).rejects.toMatchObject(refusal('invalid', 'one e-mail address'))
})

test('a member whose address an older release let through signs in, and corrects it with their password', async () => {
  const person = await newPerson('Jörg')
  await withPassword(person, { email: 'jörg@club.test,' })
  await signIn({ email: 'jörg@club.test,', password, client: 'a' })
  const fields = { name: 'Jörg', email: 'o’jörg+club@zürich.test' }
  await expect(editAccount(person, { ...fields, current: 'wrong' })).rejects.toMatchObject(
    refusal('invalid', 'password is wrong'),
  )
  await expect(
    editAccount(person, { ...fields, email: (await newPerson('Other')).email, current: password }),
  ).rejects.toMatchObject(refusal('invalid', 'an account already'))
  await editAccount(person, { ...fields, current: password })
  expect(await signIn({ email: fields.email, password, client: 'a' })).toMatchObject({ id: person.id })
})

test('a corrected name reaches readers through a ledger entry', async () => {
  const { bo, cy, voters, view } = await decided()
  const { sequence } = await view()
  await editAccount(bo, { name: 'Boris' })
  await removeMember(OPERATOR, { person: cy.id })
  await editMember(OPERATOR, { person: cy.id, name: 'C.' })
  expect([await voters(), (await view()).sequence]).toEqual([['Boris', 'C.'], sequence + 2])
})

test('nobody takes a redacted name or a fellow member’s, by renaming or by joining', async () => {
  const { ada, bo, ruleset, voters } = await decided()
  await fileNote(ada, { ruleset, text: 'Asked by Anna Beispiel.' })
  await redactPerson(ada, { ruleset, name: 'Anna Beispiel' })
  const redacted = refusal('invalid', 'has been redacted')
  await expect(editAccount(bo, { name: 'anna beispiel' })).rejects.toMatchObject(redacted)
  await expect(editAccount(bo, { name: 'CY' })).rejects.toMatchObject(refusal('invalid', 'Another member'))
  const link = await invite(OPERATOR, { email: 'anna@mail.example', ruleset, roles: ['council'] })
  await expect(join(link, 'Anna Beispiel')).rejects.toMatchObject(redacted)
  await join(link, 'A. B.')
  expect(await voters()).toEqual(['Bo', 'Cy'])
})

test.each([
  ['removing', (_, person, confirmed) => removeMember(OPERATOR, { person: person.id, confirmed })],
  [
    'taking the roles of',
    (club, person, confirmed) =>
      setRoles(OPERATOR, { person: person.id, roles: { [club.ruleset]: [] }, admin: false, confirmed }),
  ],
])('%s an objector first says what it would publish and cancel', async (kind, act) => {
  const club = await newClub()
  await newPerson('Root', true)
  const objector = await newPerson('Ed', true)
  await club.assign(objector, 'council')
  const ref = await club.propose(club.amend(3, 'Yes, always.'))
  await club.vote(objector, ref, 'object')
  await club.vote(club.bo, ref)
  const email = `${kind.split(' ')[0]}@mail.example`
  await invite(objector, { email, admin: true })
  const ask = (confirmed) => act(club, objector, confirmed).catch(({ message }) => message)

  const early = await ask('')
  await club.vote(club.cy, ref)
  const question = await ask(early)
  expect([early.includes('published at once'), (await club.read(ref)).state]).toEqual([false, 'voting'])
  expect(question).toMatch(/Proposal 1 of \w+ is published at once, and their objection falls away/)
  expect(question).toContain(`1 open invitation that they made, for ${email}`)
  await ask(question.replaceAll('\n', '\r\n'))
  expect((await club.read(ref)).state).toBe('enacted')
})

test('a member sees and ends their own sessions, and nobody else’s', async () => {
  const person = await newPerson('Ada')
  await withPassword(person)
  const enter = (device) => signIn({ email: person.email, password, client: 'a', device })
  const tickets = [await enter('Phone'), await enter('Desk'), { id: person.id, epoch: 0 }]
  const working = async () => (await Promise.all(tickets.map(memberOfTicket))).map(Boolean)
  expect((await listSessions(person)).map(({ device }) => device)).toEqual(['Desk', 'Phone'])

  await endSession(await newPerson('Other'), { session: tickets[0].session })
  expect(await working()).toEqual([true, true, true])
  await endSession(person, { session: tickets[0].session })
  expect(await working()).toEqual([false, true, true])
  await endSession(person, { session: null })
  expect([await working(), await listSessions(person)]).toEqual([[false, false, false], []])
})

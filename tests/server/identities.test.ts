import { expect, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { changePassword } from '@/lib/server/members/change-password'
import { editAccount } from '@/lib/server/members/edit-account'
import { linkAccount, listAccounts, signInWithAccount, unlinkAccount } from '@/lib/server/members/identities'
import { invite } from '@/lib/server/members/invite'
import { offerReset } from '@/lib/server/members/offer-reset'
import { joinWithAccount } from '@/lib/server/members/redeem-link'
import { removeMember } from '@/lib/server/members/remove-member'
import { endSession } from '@/lib/server/members/sessions'
import { memberOfTicket, signIn } from '@/lib/server/members/sign-in'
import { readProviders } from '@/lib/web/auth/providers'
import { newClub, newPerson, OPERATOR, refusal } from '../support/club'

let count = 0
const newAccount = () => ({ issuer: 'https://id.example', subject: String(++count), label: 'eva' })
const tokenOf = ({ path }) => path.split('/').at(-1)

async function invited() {
  const { ruleset } = await newClub()
  const email = `eva${++count}@club.example`
  return { email, token: tokenOf(await invite(OPERATOR, { email, ruleset, roles: ['council'] })) }
}

async function joined() {
  const { email, token } = await invited()
  const account = newAccount()
  await joinWithAccount(token, `Eva ${count}`, account)
  const ticket = await signInWithAccount(account, 'Firefox')
  return { email, token, account, ticket, actor: { kind: 'person', id: ticket.id } }
}

test('an invitation admits one account, with its address and roles, and no password', async () => {
  const { email, token, account, ticket } = await joined()
  expect(await memberOfTicket(ticket)).toMatchObject({ email })
  expect(await db().membership.count({ where: { personId: ticket.id, role: 'council' } })).toBe(1)
  await expect(joinWithAccount(token, 'Other', newAccount())).rejects.toMatchObject(refusal('not-found'))
  await expect(signIn({ email, password: '', client: 'test' })).rejects.toMatchObject(refusal('unauthenticated'))
  for (const stranger of [
    { ...account, issuer: 'https://other.example' },
    { ...newAccount(), label: email },
  ])
    await expect(signInWithAccount(stranger, '')).rejects.toMatchObject(
      refusal('unauthenticated', 'No member has linked'),
    )
})

test('an account is one member’s, and an invitation that it fails to use still works', async () => {
  const { account } = await joined()
  const { token } = await invited()
  await expect(joinWithAccount(token, 'Twin', account)).rejects.toMatchObject(refusal('conflict', 'Another member'))
  const contested = newAccount()
  const rivals = [await newPerson('One'), await newPerson('Two')]
  const outcomes = await Promise.allSettled(rivals.map((rival) => linkAccount(rival, contested)))
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
  await joinWithAccount(token, 'Twin', newAccount())
})

test('a link that resets a password links no account', async () => {
  const { email } = await joined()
  const token = tokenOf(await offerReset(OPERATOR, { email }))
  await expect(joinWithAccount(token, 'Thief', newAccount())).rejects.toMatchObject(
    refusal('invalid', 'needs a password'),
  )
})

test('an ended session, signing out everywhere and removal each end a provider’s sign-in', async () => {
  const { account, ticket, actor } = await joined()
  const second = await signInWithAccount(account, '')
  await endSession(actor, { session: ticket.session })
  expect([await memberOfTicket(ticket), (await memberOfTicket(second)).id]).toEqual([null, actor.id])
  await endSession(actor, { session: null })
  expect([await memberOfTicket(second), await memberOfTicket({ ...second, session: undefined })]).toEqual([null, null])

  const third = await signInWithAccount(account, '')
  await removeMember(OPERATOR, { person: actor.id })
  expect([await memberOfTicket(third), await db().identity.count({ where: { personId: actor.id } })]).toEqual([null, 0])
  await expect(signInWithAccount(account, '')).rejects.toMatchObject(refusal('unauthenticated'))
})

test('a ticket that lacks its epoch or its member stands for nobody', async () => {
  const { ticket } = await joined()
  expect([
    await memberOfTicket({ id: ticket.id }),
    await memberOfTicket({ epoch: 0 }),
    await memberOfTicket({}),
  ]).toEqual([null, null, null])
})

test('with no password, only a fresh session changes how a member signs in, and the last way in stays', async () => {
  const { email, account, ticket, actor } = await joined()
  const [{ id: identity }] = (await listAccounts(actor)).identities
  await expect(unlinkAccount(actor, { identity })).rejects.toMatchObject(refusal('conflict', 'only way'))
  await db().session.update({ where: { id: ticket.session }, data: { createdAt: new Date(Date.now() - 3_600_000) } })
  const password = 'a long enough password'
  for (const session of [ticket.session, undefined, (await joined()).ticket.session]) {
    await expect(changePassword(actor, { password, session })).rejects.toMatchObject(
      refusal('conflict', 'sign in again'),
    )
    await expect(editAccount(actor, { name: 'Eva', email: 'thief@club.example', session })).rejects.toMatchObject(
      refusal('conflict', 'sign in again'),
    )
  }
  await changePassword(actor, { password, session: (await signInWithAccount(account, '')).session })

  const byAccount = await signInWithAccount(account, '')
  const byPassword = await signIn({ email, password, client: 'test' })
  await unlinkAccount(await newPerson('Other'), { identity })
  expect(await memberOfTicket(byAccount)).not.toBeNull()
  await unlinkAccount(actor, { identity })
  expect([await memberOfTicket(byAccount), (await memberOfTicket(byPassword)).id]).toEqual([null, actor.id])
})

test('a provider that is half set up, or not encrypted, is refused', () => {
  const oidc = { OIDC_ISSUER: 'https://id.example/realms/club/', OIDC_CLIENT_ID: 'a', OIDC_CLIENT_SECRET: 'b' }
  expect([readProviders({}), readProviders(oidc)]).toMatchObject([
    [],
    [{ name: 'id.example', issuer: 'https://id.example/realms/club' }],
  ])
  expect(() => readProviders({ ...oidc, OIDC_CLIENT_SECRET: '' })).toThrow('OIDC_CLIENT_SECRET')
  expect(() => readProviders({ ...oidc, OIDC_ISSUER: 'http://id.example' })).toThrow('https://')
  expect(() => readProviders({ DISCORD_CLIENT_SECRET: 'b' })).toThrow('DISCORD_CLIENT_ID')
})

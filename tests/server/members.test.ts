import { expect, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { changePassword } from '@/lib/server/members/change-password'
import { invite } from '@/lib/server/members/invite'
import { offerReset } from '@/lib/server/members/offer-reset'
import { offerSetup } from '@/lib/server/members/offer-setup'
import { redeemLink } from '@/lib/server/members/redeem-link'
import { removeMember } from '@/lib/server/members/remove-member'
import { setRoles } from '@/lib/server/members/set-roles'
import { memberOfTicket, signIn } from '@/lib/server/members/sign-in'
import { actorOfToken, createToken, revokeToken } from '@/lib/server/members/tokens'
import { newClub, newPerson, OPERATOR, refusal } from '../support/club'

const password = 'long enough to use'
const tokenOf = ({ path }) => path.split('/').at(-1)
const attempt = (email, guess = password, client = email) => signIn({ email, password: guess, client })

async function join(email) {
  const { ruleset } = await newClub()
  const link = await invite(OPERATOR, { email, ruleset, roles: ['archivist'] })
  return { kind: 'person', id: (await redeemLink(tokenOf(link), { name: 'Eve', password })).id }
}

test('each start offers one setup link until there is an admin, who then cannot be removed', async () => {
  const [first, second] = [await offerSetup(), await offerSetup()]
  const account = { name: 'Root', email: 'root@mail.example', password }
  await expect(redeemLink(tokenOf(first), account)).rejects.toMatchObject(refusal('not-found', 'replaced'))
  await expect(redeemLink(tokenOf(second), { ...account, password: 'short' })).rejects.toMatchObject(
    refusal('invalid', '10 characters'),
  )
  const { id } = await redeemLink(tokenOf(second), account)

  expect(await offerSetup()).toBeNull()
  await expect(removeMember(OPERATOR, { person: id })).rejects.toMatchObject(refusal('conflict', 'only admin'))
  await expect(setRoles(OPERATOR, { person: id, roles: {}, admin: false })).rejects.toMatchObject(
    refusal('conflict', 'only admin'),
  )
})

test('an invitation works once, for its own address, until it expires or its maker is removed', async () => {
  const admin = await newPerson('Max', true)
  const [used, expired, orphaned] = [
    await invite(OPERATOR, { email: ' A@Mail.example', admin: true }),
    await invite(OPERATOR, { email: 'b@mail.example', admin: true }),
    await invite(admin, { email: 'c@mail.example', admin: true }),
  ]
  const redeem = (link) => redeemLink(tokenOf(link), { name: 'Al', email: 'other@mail.example', password })
  expect((await redeem(used)).email).toBe('a@mail.example')
  await db().accessLink.updateMany({
    where: { email: 'b@mail.example' },
    data: { expiresAt: new Date(Date.now() - 1) },
  })
  await removeMember(OPERATOR, { person: admin.id })

  await expect(redeem(used)).rejects.toMatchObject(refusal('not-found', 'used'))
  await expect(redeem(expired)).rejects.toMatchObject(refusal('not-found', 'expired'))
  await expect(redeem(orphaned)).rejects.toMatchObject(refusal('not-found', 'revoked'))
  await expect(invite(OPERATOR, { email: 'a@mail.example', admin: true })).rejects.toMatchObject(
    refusal('invalid', 'a member already'),
  )
})

test('changing or resetting a password ends the old one and its sessions', async () => {
  const email = 'change@mail.example'
  const eve = await join(email)
  const ticket = await attempt(email)
  await expect(changePassword(eve, { current: 'wrong', password })).rejects.toMatchObject(
    refusal('invalid', 'current password is wrong'),
  )
  await changePassword(eve, { current: password, password: 'the second password' })
  expect(await memberOfTicket(ticket)).toBeNull()
  await expect(attempt(email)).rejects.toMatchObject(refusal('unauthenticated'))

  const second = await attempt(email, 'the second password')
  await redeemLink(tokenOf(await offerReset(OPERATOR, { email })), { password })
  expect(await memberOfTicket(second)).toBeNull()
  expect(await memberOfTicket(await attempt(email))).toMatchObject({ name: 'Eve' })
})

test('guesses are throttled even when made at once, without locking the member out elsewhere', async () => {
  const email = 'guess@mail.example'
  await join(email)
  const guesses = await Promise.all(
    Array.from({ length: 8 }, () => attempt(email, 'wrong').catch((error) => error.code)),
  )
  expect(guesses.filter((code) => code === 'unauthenticated')).toHaveLength(5)
  await expect(attempt(email)).rejects.toMatchObject(refusal('throttled', 'Try again in 15 minutes'))
  expect(await attempt(email, password, 'elsewhere')).toHaveProperty('id')

  await db().throttle.updateMany({ data: { expiresAt: new Date(Date.now() - 1) } })
  for (let times = 0; times < 6; times++) expect(await attempt(email)).toHaveProperty('id')
})

test('a token is stored hashed, and ends when it is revoked or its member is removed', async () => {
  const email = 'token@mail.example'
  const eve = await join(email)
  const ticket = await attempt(email)
  const [first, second] = [await createToken(eve, { name: 'one' }), await createToken(eve, { name: 'two' })]
  const link = await offerReset(OPERATOR, { email })
  const stored = JSON.stringify(
    await Promise.all(['apiToken', 'person', 'accessLink', 'auditEntry'].map((table) => db()[table].findMany())),
  )
  for (const secret of [first.token, password, tokenOf(link)]) expect(stored).not.toContain(secret)

  await expect(revokeToken(await newPerson('Mal'), { id: first.id })).rejects.toMatchObject(refusal('not-found'))
  await revokeToken(eve, { id: first.id })
  await expect(actorOfToken(first.token)).rejects.toMatchObject(refusal('unauthenticated'))
  expect(await actorOfToken(second.token)).toEqual(eve)

  await removeMember(OPERATOR, { person: eve.id })
  await expect(actorOfToken(second.token)).rejects.toMatchObject(refusal('unauthenticated'))
  await expect(redeemLink(tokenOf(link), { password })).rejects.toMatchObject(refusal('not-found'))
  expect(await join(email)).not.toEqual(eve)
  expect(await memberOfTicket(ticket)).toBeNull()
})

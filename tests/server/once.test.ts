import { expect, test } from 'vitest'
import { db, transaction } from '@/lib/server/db/installation'
import { createToken, listTokens } from '@/lib/server/members/tokens'
import { once } from '@/lib/server/once'
import { newPerson, refusal } from '../support/club'

test('a write that is sent five times at once, and again later, is stored once and answered alike', async () => {
  const person = await newPerson('Ada')
  const send = (key) => once(key, () => createToken(person, { name: 'tool' }))
  const answers = [...(await Promise.all(Array.from({ length: 5 }, () => send('a')))), await send('a')]
  expect([new Set(answers.map(({ token }) => token)).size, (await listTokens(person)).length]).toEqual([1, 1])
  expect((await send('b')).token).not.toBe(answers[0].token)
  for (const { answer } of await db().submission.findMany()) expect(Buffer.from(answer).includes('lsk_')).toBe(false)
})

test('a refused write does not use its key up, and one that died after its commit is not done again', async () => {
  const person = await newPerson('Bo')
  const write = () => createToken(person, { name: 'tool' })
  await expect(once('c', () => transaction(() => Promise.reject(new Error('Early'))))).rejects.toThrow('Early')
  await expect(once('c', () => write().then(() => Promise.reject(new Error('Late'))))).rejects.toThrow('Late')
  await expect(once('c', write)).rejects.toMatchObject(refusal('conflict', 'is stored'))
  expect(await listTokens(person)).toHaveLength(1)
})

test('a transaction whose COMMIT fails is a failure', async () => {
  await db().$executeRaw`CREATE TABLE late (id int UNIQUE DEFERRABLE INITIALLY DEFERRED)`
  await expect(transaction((tx) => tx.$executeRaw`INSERT INTO late VALUES (1), (1)`)).rejects.toThrow()
  expect(await transaction((tx) => tx.$executeRaw`INSERT INTO late VALUES (1)`)).toBe(1)
})

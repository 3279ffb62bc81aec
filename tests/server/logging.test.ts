import { expect, test, vi } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { newSecret } from '@/lib/server/digest'
import { logFailure } from '@/lib/server/logging'
import { loadSessionSecret } from '@/lib/server/members/session-secret'

function logged(error) {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  logFailure('failure', error)
  const [line] = write.mock.lastCall
  write.mockRestore()
  return line
}

test.each([
  ['Cannot reach postgresql://club:hunter2@db:5432/x', 'Cannot reach postgresql://[hidden]@db:5432/x'],
  ['GET /join/hunter2 failed', 'GET /join/[hidden] failed'],
  ['Bearer hunter2 and password=hunter2&x=1', 'Bearer [hidden] and password=[hidden]&x=1'],
  [`No token lsk_${newSecret()}`, 'No token [hidden]'],
  ['550 <ada@mail.example> unknown\n{"level":"forged"}', '550 <[address]> unknown'],
])('a log line hides what is secret in %j', (said, message) => {
  expect(JSON.parse(logged(new Error(said)))).toMatchObject({
    level: 'error',
    event: 'failure',
    message,
    at: expect.stringContaining('logging.test.ts'),
  })
})

test('a failed query is logged without its data', async () => {
  const error = await db()
    .person.create({ data: { name: 'Hushword', email: 7 } })
    .catch((thrown) => thrown)
  expect([error.message.includes('Hushword'), logged(error).includes('Hushword')]).toEqual([true, false])
})

test('there is no default secret, and no account until someone makes one', async () => {
  const first = await loadSessionSecret()
  await db().setting.deleteMany()
  expect([first.length, first === (await loadSessionSecret()), await db().person.count()]).toEqual([43, false, 0])
})

import { expect, test } from 'vitest'
import { createApi } from '@/lib/api/app'
import { newClub } from '../support/club'
import { adoption } from '../support/http'

const api = createApi('token')

async function post(path, body) {
  const headers = { authorization: 'Bearer token', 'idempotency-key': 'k' }
  if (typeof body === 'string') headers['content-type'] = 'application/json'
  const response = await api.request(`/api/v1${path}`, { method: 'POST', headers, body })
  return [response.status, await response.json()]
}

test('a key that comes again with another body is refused, and with the same one is answered alike', async () => {
  const path = `/rulesets/${(await newClub()).ruleset}/proposals`
  const first = await post(path, '{"reason":"One","changes":[{"kind":"create"}]}')
  expect(first).toEqual([200, { proposal: 1 }])
  expect(await post(path, '{ "changes": [{"kind":"create"}], "reason": "One" }')).toEqual(first)
  expect(await post(path, '{"reason":"Two","changes":[{"kind":"create"}]}')).toMatchObject([
    409,
    { detail: expect.stringContaining('different request') },
  ])
})

test('so is one that comes with another file of the same name and size', async () => {
  const path = `/rulesets/${(await newClub()).ruleset}/imports`
  const first = await post(path, adoption('Q: Is it red?\nA: Yes.'))
  expect([first[0], await post(path, adoption('Q: Is it red?\nA: Yes.'))]).toEqual([200, first])
  expect((await post(path, adoption('Q: Is it wet?\nA: Yes.')))[0]).toBe(409)
})

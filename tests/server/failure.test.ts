import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { PrismaPg } from '@prisma/adapter-pg'
import { expect, onTestFinished, test } from 'vitest'
import { PrismaClient } from '@/lib/server/db/generated/client'
import { db } from '@/lib/server/db/installation'
import { outageIn } from '@/lib/server/failure'

test.each(['resets the connection', 'is not listening'])('a database that %s is an outage', async (fault) => {
  const server = createServer((socket) => socket.once('data', () => socket.resetAndDestroy())).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const client = new PrismaClient({
    adapter: new PrismaPg({ host: '127.0.0.1', port: server.address().port, user: 'kiln' }),
  })
  onTestFinished(() => Promise.all([client.$disconnect(), server.close()]))
  if (fault === 'is not listening') await once(server.close(), 'close')

  const outages = await Promise.all([client.$queryRaw`SELECT 1`.catch(outageIn), client.person.count().catch(outageIn)])
  expect(outages).toMatchObject([{ code: 'unavailable' }, { code: 'unavailable' }])
})

test('another server that refuses a connection is not taken for the database', async () => {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  const [error] = await once(connect(port, '127.0.0.1'), 'error')
  expect([error.code, outageIn(error)]).toEqual(['ECONNREFUSED', null])
})

test('a query that is wrong is no outage', async () => {
  expect(await db().$queryRaw`SELECT 1 / 0`.catch(outageIn)).toBeNull()
})

import { randomBytes } from 'node:crypto'
import pg from 'pg'

/** The address of a new, empty database on the test server. */
export async function newPostgresDatabase() {
  const url = new URL(process.env.TEST_DATABASE_URL)
  const client = new pg.Client({ connectionString: url.href })
  await client.connect()
  url.pathname = `test_${randomBytes(6).toString('hex')}`
  await client.query(`CREATE DATABASE ${url.pathname.slice(1)}`)
  await client.end()
  return url.href
}

// Runs a command against a scratch PostgreSQL server, whose address it gets in TEST_DATABASE_URL.
import { spawnSync } from 'node:child_process'
import { startPostgres } from './postgres-server.mjs'

const server = await startPostgres()
try {
  const [command = '', ...args] = process.argv.slice(2)
  const env = { ...process.env, TEST_DATABASE_URL: server.url }
  process.exitCode = spawnSync(command, args, { stdio: 'inherit', env }).status ?? 1
} finally {
  server.remove()
}

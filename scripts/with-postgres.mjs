// Runs a command against a scratch PostgreSQL server, whose address it gets in TEST_DATABASE_URL.
import { execFileSync, spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { findOnPath, installIfRoot } from './system-program.mjs'

if (!findBinaries()) installIfRoot('postgresql')
const binaries = findBinaries()
if (!binaries) throw new Error('These tests need PostgreSQL’s server programs. Install it, and put initdb on PATH.')

// PostgreSQL will not run as root.
const idOf = (/** @type {string} */ flag) => Number(execFileSync('id', [flag, 'nobody']))
const owner = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined
const folder = mkdtempSync(join(tmpdir(), 'lawspeaker-pg-'))
if (owner) chownSync(folder, owner.uid, owner.gid)

const run = (/** @type {string} */ program, /** @type {string[]} */ args) =>
  execFileSync(join(binaries, program), ['-D', 'data', ...args], {
    ...owner,
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  })

const port = await freePort()
const password = randomBytes(12).toString('hex')
writeFileSync(join(folder, 'password'), password)
try {
  run('initdb', [
    '-U',
    'postgres',
    '-A',
    'scram-sha-256',
    '--pwfile',
    'password',
    '-E',
    'UTF8',
    '--locale',
    'C',
    '--no-sync',
  ])
  // A zone other than UTC, so that a time stored in the server's own would show.
  const options = `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1 -c fsync=off -c TimeZone=Pacific/Auckland`
  run('pg_ctl', ['-w', '-l', 'log', '-o', options, 'start'])
  try {
    const [command = '', ...args] = process.argv.slice(2)
    const env = { ...process.env, TEST_DATABASE_URL: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres` }
    process.exitCode = spawnSync(command, args, { stdio: 'inherit', env }).status ?? 1
  } finally {
    run('pg_ctl', ['-w', '-m', 'immediate', 'stop'])
  }
} finally {
  rmSync(folder, { recursive: true, force: true })
}

/** @returns {string | undefined} */
function findBinaries() {
  const debian = '/usr/lib/postgresql'
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : []
  const initdb =
    versions.map((version) => join(debian, version, 'bin', 'initdb')).find(existsSync) ?? findOnPath(['initdb'])
  return initdb && dirname(realpathSync(initdb))
}

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address())
  await once(server.close(), 'close')
  return port
}

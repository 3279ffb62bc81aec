import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { findOnPath, freePort, installIfRoot, ordinaryUser } from './system-program.mjs'

/**
 * Starts a scratch PostgreSQL server on loopback.
 * @param {{ parent?: string, syncs?: boolean }} options `parent` is where its folder goes
 * @returns {Promise<{ url: string, start(): void, stop(mode?: string): void, remove(): void }>}
 */
export async function startPostgres({ parent = tmpdir(), syncs = false } = {}) {
  if (!findBinaries()) installIfRoot('postgresql')
  const binaries = findBinaries()
  if (!binaries) throw new Error('These tests need PostgreSQL’s server programs. Install it, and put initdb on PATH.')

  // PostgreSQL will not run as root.
  const owner = ordinaryUser()
  const folder = mkdtempSync(join(parent, 'lawspeaker-pg-'))
  if (owner) chownSync(folder, owner.uid, owner.gid)
  const run = (/** @type {string} */ program, /** @type {string[]} */ args) =>
    void execFileSync(join(binaries, program), ['-D', 'data', ...args], {
      ...owner,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    })

  const port = await freePort()
  const password = randomBytes(12).toString('hex')
  writeFileSync(join(folder, 'password'), password)
  run('initdb', '-U postgres -A scram-sha-256 --pwfile password -E UTF8 --locale C --no-sync'.split(' '))
  // A zone other than UTC, so that a time stored in the server's own would show.
  const options = `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1 -c fsync=${syncs} -c TimeZone=Pacific/Auckland`
  const start = () => run('pg_ctl', ['-w', '-l', 'log', '-o', options, 'start'])
  const stop = (mode = 'immediate') => run('pg_ctl', ['-w', '-m', mode, 'stop'])
  start()
  return {
    url: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`,
    start,
    stop,
    remove() {
      if (existsSync(join(folder, 'data', 'postmaster.pid'))) stop()
      rmSync(folder, { recursive: true, force: true })
    },
  }
}

/** @returns {string | undefined} */
function findBinaries() {
  const debian = '/usr/lib/postgresql'
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : []
  const initdb =
    versions.map((version) => join(debian, version, 'bin', 'initdb')).find(existsSync) ?? findOnPath(['initdb'])
  return initdb && dirname(realpathSync(initdb))
}

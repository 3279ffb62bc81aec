import { execFileSync, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer } from 'node:net'
import { delimiter, join } from 'node:path'

/**
 * @param {string[]} names
 * @returns {string | undefined} the path of the first of these programs that is on PATH
 */
export function findOnPath(names) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/**
 * Installs a Debian package if this is root on a system with apt, as on a new CI machine.
 * @param {string} name
 * @returns {void}
 */
export function installIfRoot(name) {
  if (process.getuid?.() !== 0 || !findOnPath(['apt-get'])) return
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  spawnSync('apt-get', ['update', '-qq'], { stdio: 'inherit', env })
  spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], { stdio: 'inherit', env })
}

/**
 * @param {string} name the program, and the Debian package that has it
 * @returns {string} its path
 */
export function requireProgram(name) {
  if (!findOnPath([name])) installIfRoot(name)
  const path = findOnPath([name])
  if (!path) throw new Error(`This needs ${name}. Install it, and put it on PATH.`)
  return path
}

/** @returns {{ uid: number, gid: number } | undefined} whom to run a program as, if this is root */
export function ordinaryUser() {
  const idOf = (/** @type {string} */ flag) => Number(execFileSync('id', [flag, 'nobody']))
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined
}

/** @returns {Promise<number>} */
export async function freePort() {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address())
  await once(server.close(), 'close')
  return port
}

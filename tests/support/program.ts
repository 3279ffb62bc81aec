import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'

const BIN = fileURLToPath(new URL('../../dist/lawspeaker.js', import.meta.url))

// Whatever installation the developer's shell points at stays out of the tests.
const CLEAN = {
  DATABASE_URL: '',
  LAWSPEAKER_URL: '',
  LAWSPEAKER_TOKEN: '',
  LAWSPEAKER_TRUST_PROXY: '',
  SMTP_URL: '',
  REDIS_URL: '',
  LAWSPEAKER_ALLOW_ADDRESSES: '',
  LAWSPEAKER_SEND_TIMEOUT: '',
  OIDC_ISSUER: '',
  OIDC_CLIENT_ID: '',
  OIDC_CLIENT_SECRET: '',
  DISCORD_CLIENT_ID: '',
  DISCORD_CLIENT_SECRET: '',
  HOST: '',
  PORT: '',
}

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'lawspeaker-test-'))

/** Removes a folder that a server has used. A killed server's job process may still write there for a moment. */
export const removeFolder = (folder) => rm(folder, { recursive: true, force: true, maxRetries: 10 })

/** The built command, on the installation that `env` names. */
export function program(env, { bin = BIN, ...options } = {}) {
  const start = (args) =>
    spawn(process.execPath, [bin, ...args], { ...options, env: { ...(options.env ?? process.env), ...CLEAN, ...env } })

  async function run(args, input = '') {
    const child = start(args)
    child.stdin.on('error', () => {}).end(input)
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')])
    return { status, stdout, stderr }
  }

  async function json(args, input = '') {
    const { status, stdout, stderr } = await run([...args, '--json'], input)
    if (status !== 0) throw new Error(stderr)
    return JSON.parse(stdout)
  }

  /** Resolves with all that it printed, once it has printed that it is ready. */
  async function serveRaw(args, isLast) {
    const child = start(['serve', '--port', '0', ...args])
    const exited = once(child, 'exit')
    let errors = ''
    child.stderr.on('data', (chunk) => {
      errors += chunk
    })
    const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
      child.kill(signal)
      return (await exited)[0]
    }
    let output = ''
    for await (const line of createInterface(child.stdout)) {
      output += `${line}\n`
      if (isLast(line)) return { output, stop, exited, pid: child.pid, errors: () => errors }
    }
    throw new Error(`The server did not start: ${errors}`)
  }

  async function serve(...args) {
    const { output, ...rest } = await serveRaw([...args, '--json'], () => true)
    return { ...JSON.parse(output), ...rest }
  }

  return { run, json, serve, serveRaw }
}

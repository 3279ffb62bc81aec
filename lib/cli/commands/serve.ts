import { executionAsyncResource } from 'node:async_hooks'
import { setFlagsFromString } from 'node:v8'
import { Command } from 'commander'
import { type Environment, readEnvironment, readPort } from '../../web/startup/environment'
import type { Started } from '../../web/startup/serve'
import { ROOT } from '../root'

interface Options {
  port?: string
  empty?: boolean
  dev?: boolean
  json?: boolean
}

export const serveCommand = new Command('serve')
  .description('serve the FAQ, the desk and the API')
  .option('--port <number>', 'the port (default: PORT, or 3000)')
  .option('--empty', 'do not load the sample at the first start')
  .option('--dev', 'compile pages as they change; for work on Lawspeaker itself')
  .option('--json', 'print the address and sign-ins as one JSON value')
  .action(async (options: Options) => {
    const environment = readEnvironment()
    if (options.port) environment.port = readPort(options.port)
    // Next reports its progress with console.log.
    if (options.dev) console.log = console.error
    saveMemory(environment)
    keepNextTickQuick()
    const { serve } = await import('../../web/startup/serve')

    const { stop, outdated, ...started } = await serve(environment, {
      root: ROOT,
      sample: !options.empty,
      dev: options.dev ?? false,
    })
    process.stdout.write(`${options.json ? JSON.stringify(started) : describe(started)}\n`)

    // The listeners stay: npm passes on a Ctrl+C that the terminal has already sent here.
    const signalled = new Promise<string>((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve))
    const cause = await Promise.race([signalled, outdated])
    await stop()
    if (typeof cause !== 'string') throw cause
  })

function saveMemory({ databaseUrl }: Environment): void {
  // Left alone, V8 lets the heap grow to four times what is in use before it collects.
  // Beside the embedded database the heap is the smaller part, so collecting still sooner would only cost time.
  setFlagsFromString(`--heap-growing-percent=${databaseUrl ? 15 : 30}`)

  // Optimising Prisma's WebAssembly keeps some 50 MB, for queries that it caches anyway. The embedded database needs it.
  if (databaseUrl) setFlagsFromString('--liftoff-only')
}

const keptTicks: object[] = []

/**
 * Keeps `process.nextTick` quick, which each request calls several times. If a full collection finds none of its queue's
 * objects alive, V8 forgets their shape, and then makes them five times as slowly for good. Seen on Node 20 and 24.
 */
function keepNextTickQuick(): void {
  process.nextTick(() => keptTicks.push(executionAsyncResource()))
}

function describe({ url, dataFolder, signIns, setupUrl }: Started): string {
  const lines = [
    '',
    `Lawspeaker is running at ${url}`,
    dataFolder ? `Data folder: ${dataFolder}` : 'Database: PostgreSQL, from DATABASE_URL',
  ]
  if (signIns.length > 0) {
    lines.push('', `A sample ruleset is loaded. Sign in at ${url}/sign-in (these passwords are shown only now):`)
    for (const { role, email, password } of signIns) lines.push(`  ${role.padEnd(10)} ${email.padEnd(25)} ${password}`)
  }
  if (setupUrl) lines.push('', 'There is no admin yet. This link works once, and creates one:', `  ${setupUrl}`)
  return `${lines.join('\n')}\n`
}

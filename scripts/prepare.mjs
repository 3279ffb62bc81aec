// Installs and builds whatever is missing or out of date. It runs before any dependency is there, so it uses none.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

const GENERATED = join('lib', 'server', 'db', 'generated')
const MESSAGES_STAMP = join('lib', 'domain', 'messages', '.compiled')
const EMPTY_DATABASE = join('node_modules', '.empty-database.tar.gz')
const SOURCES = [
  'app',
  'components',
  'lib',
  'prisma/schema.prisma',
  'scripts/build-assets.mjs',
  'scripts/build-program.mjs',
  'scripts/compile-messages.mjs',
  'scripts/no-catalogues.cjs',
  'scripts/shared-lib.cjs',
  'next.config.js',
  'tsconfig.json',
  'package.json',
  'package-lock.json',
]

// As npm's own `prepare`, this runs at the end of an install, which then needs no repeating.
const justInstalled = process.env.npm_lifecycle_event === 'prepare' && existsSync('node_modules/esbuild')

await whenChanged('node_modules/.installed', ['package-lock.json'], () => {
  if (justInstalled) return
  console.error('Installing dependencies…')
  run('npm', [
    'ci',
    '--ignore-scripts',
    '--include=dev',
    '--global=false',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ])
})

await whenChanged(join(GENERATED, '.generated'), ['prisma/schema.prisma', 'package-lock.json'], () => {
  // Generating needs no schema engine, but Prisma would download one unless it is pointed at some executable.
  run(process.execPath, ['node_modules/prisma/build/index.js', 'generate', '--no-hints'], {
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  })
})

const catalogues = filesIn(dirname(MESSAGES_STAMP)).filter((path) => path.endsWith('.json'))
await whenChanged(MESSAGES_STAMP, [...catalogues, 'scripts/compile-messages.mjs'], async () =>
  (await import('./compile-messages.mjs')).writeCompiled(),
)

await whenChanged(`${EMPTY_DATABASE}.made`, ['package-lock.json'], () => {
  run(process.execPath, ['scripts/empty-database.mjs', EMPTY_DATABASE])
})

await whenChanged('dist/.built', SOURCES, async () => {
  rmSync('dist', { recursive: true, force: true })
  cpSync(EMPTY_DATABASE, 'dist/empty-database.tar.gz')
  await (await import('./build-program.mjs')).buildProgram()
  await (await import('./build-assets.mjs')).buildAssets()
})

if (!process.argv.includes('--no-pages')) {
  await whenChanged('.next/.built', SOURCES, () => {
    console.error('Building Lawspeaker. This takes about a minute, once…')
    run(process.execPath, ['node_modules/next/dist/bin/next', 'build'])
    // Packing drops the links in that folder, and the pages that need them would then fail.
    if (existsSync('.next/node_modules'))
      throw new Error('A page imports a server-only package: see .next/node_modules.')
  })
}

/**
 * Does the work unless the stamp shows that it was done for these same files.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void | Promise<void>} work
 */
async function whenChanged(stamp, inputs, work) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file))
  const digest = hash.digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return
  rmSync(stamp, { force: true })
  await work()
  mkdirSync(dirname(stamp), { recursive: true })
  writeFileSync(stamp, digest)
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (path === GENERATED) return []
  if (!statSync(path).isDirectory()) return [path]
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)))
}

/**
 * Output goes to standard error, which leaves standard output to the command that follows.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
function run(command, args, env = {}) {
  const { status } = spawnSync(command, args, {
    stdio: ['ignore', 2, 2],
    shell: command === 'npm' && process.platform === 'win32',
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1', ...env },
  })
  if (status !== 0) process.exit(status ?? 1)
}

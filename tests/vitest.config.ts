import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const database = { globalSetup: 'tests/support/template.ts', setupFiles: 'tests/support/database.ts' }
const project = (name, folders, options = {}) => ({
  extends: true,
  test: { name, include: folders.map((folder) => `tests/${folder}/**/*.test.ts`), ...options },
})

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  resolve: { alias: { '@': fileURLToPath(new URL('..', import.meta.url)) } },
  test: {
    // No test runs long enough to gain from optimised WebAssembly.
    execArgv: ['--liftoff-only'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true },
    projects: [
      project('core', ['domain', 'formats'], { isolate: false }),
      project('server', ['server', 'api'], database),
      // These run the built program.
      project('security', ['security']),
      project('cli', ['cli']),
      project('cluster', ['cluster']),
      project('upgrade', ['upgrade']),
      project('faults', ['faults'], { testTimeout: 900_000 }),
      project('install', ['install'], { testTimeout: 900_000 }),
      // Transactions never overlap on the embedded database, so these need a real server.
      project('races', ['races'], database),
      // These need Dovecot, which npm cannot install.
      project('mailbox', ['mailbox'], database),
      project('corpus', ['corpus'], database),
      project('bench', ['bench'], { ...database, testTimeout: 3_600_000, fileParallelism: false }),
    ],
  },
})

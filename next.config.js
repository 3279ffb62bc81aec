/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  // `npm run typecheck` does this; a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Metadata always goes in the head: the public forms also work with no script to move it there.
  htmlLimitedBots: /./,
  turbopack: {
    rules: {
      '*.ts': {
        condition: { all: [{ not: 'browser' }, { not: 'foreign' }, { path: /(^|\/)lib\/(domain|server)\// }] },
        loaders: ['./scripts/shared-lib.cjs'],
      },
    },
  },
  experimental: {
    isrFlushToDisk: false,
    // Most of the desk's pages are not opened for days, and need no memory until they are.
    preloadEntriesOnStart: false,
    // Above the import limit, so that the import's own refusal is the one people see.
    serverActions: { bodySizeLimit: '40mb' },
  },
}

/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  // `npm run typecheck` does this; a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Metadata always goes in the head: the public forms also work with no script to move it there.
  htmlLimitedBots: /./,
  // The public forms stand under each language, as the reading pages do. The server has chosen the locale by then.
  rewrites: async () => [{ source: '/:language([a-z]{2,3})/faq/:path*', destination: '/faq/:path*' }],
  turbopack: {
    rules: {
      'compiled.ts': {
        condition: { all: ['browser', { path: /lib\/domain\/messages\// }] },
        loaders: ['./scripts/no-catalogues.cjs'],
      },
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

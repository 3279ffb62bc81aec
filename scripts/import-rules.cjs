// Imports point one way: app, api, cli, web -> server -> formats -> domain. See docs/architecture.md.

/** @typedef {import('dependency-cruiser').IRegularForbiddenRuleType} Rule */

/**
 * @param {string} name
 * @param {Rule['from']} from
 * @param {Rule['to']} to
 * @returns {Rule}
 */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

/** @type {Rule['to']} */
const values = { dependencyTypesNot: ['type-only'] }

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved', {}, { couldNotResolve: true }),
    forbid('domain-stands-alone', { path: '^lib/domain' }, { path: '^(app|components|lib)/', pathNot: '^lib/domain' }),
    forbid('domain-runs-in-a-browser', { path: '^lib/domain' }, { dependencyTypes: ['core'] }),
    forbid(
      'frameworks-stay-outside',
      { path: '^lib/(domain|formats|server)' },
      { path: 'node_modules/(next|next-auth|react|hono)/' },
    ),
    forbid(
      'formats-use-only-domain',
      { path: '^lib/formats' },
      { path: '^(app|components|lib)/', pathNot: '^lib/(formats|domain)' },
    ),
    forbid('server-knows-no-door', { path: '^lib/server' }, { path: '^(app|components|lib/(api|cli|web))/' }),
    forbid('lib-knows-no-page', { path: '^lib' }, { path: '^(app|components)/' }),
    forbid('cli-is-a-client-of-the-api', { path: '^lib/cli' }, { path: '^lib/server' }),
    forbid(
      'components-use-domain-and-types',
      { path: '^components' },
      { path: '^(app|lib)/', pathNot: '^lib/domain', ...values },
    ),
    forbid(
      'only-server-touches-the-database',
      { pathNot: '^lib/server' },
      { path: '^lib/server/(db/generated|installation|scope)|node_modules/(@prisma|pg|@electric-sql)/' },
    ),
    forbid(
      'public-pages-read-only-what-is-published',
      { path: '^app/\\(public\\)' },
      {
        path: '^(app/desk|lib/(server|web))/',
        pathNot: '^lib/(server/(published|anonymous)/|web/(page|action|client|form-data))',
      },
    ),
    forbid(
      'published-takes-no-actor',
      { path: '^lib/server/published' },
      { path: '^lib/server/(proposals|members|rights|scope)' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules|^lib/server/db/generated' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
}

// Imports point one way: app, api, cli, web -> server -> formats -> domain. See docs/development/architecture.md.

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

/**
 * The folders and top-level files of each layer, lowest first. Each may import only those before it, types included,
 * so they cannot form a cycle. A line is one step of the order in docs/development/architecture.md.
 */
const ORDER = {
  'lib/domain': `
    canonical-json index-by memoise paging likeness three-way messages text refusal dates input confirmation permissions
    words pages rule-numbers locator richtext redaction
    register citations mechanics rulings ledger
    precedent terms search evidence council review releases events builder dataset imports destinations live
    audit backups inbox jobs verification`,
  'lib/formats': `
    signatures decode-text xml zip office preset backup picture
    document pdf faq checks records write-csv terms rules errata dataset mail threads builder translations evidence export destinations open-file read-file repository`,
  'lib/server': `
    digest garbage locale logging failure packed-error progress shown db queue names rights views scope audit once outgoing
    redacted-names pictures ledger published readers notifications evidence library releases
    proposals live discussion drafting cases voting meetings review members inbox redaction
    rulesets register builder imports destinations mailbox desk verify backup jobs background overlaps anonymous sample startup`,
  'lib/web': 'request-headers page auth forms http live startup',
  components: 'paths reading sign-in ui picker richtext rulings evidence review releases reader',
}

/**
 * Gives the rules that hold one layer to its order. A part that is not listed breaks a rule too.
 * @param {string} layer
 * @param {string} list
 * @returns {Rule[]}
 */
function orderRules(layer, list) {
  const parts = list.trim().split(/\s+/)
  /** @param {string[]} names */
  const anyOf = (names) => `^${layer}/(${names.join('|')})[/.]`
  const inLayer = `^${layer}/`
  return [
    forbid(`${layer} lists every part in its order`, {}, { path: inLayer, pathNot: anyOf(parts) }),
    ...parts.map((part, index) =>
      forbid(
        `${layer}/${part} imports only what comes before it`,
        { path: anyOf([part]) },
        { path: inLayer, pathNot: anyOf(parts.slice(0, index + 1)) },
      ),
    ),
  ]
}

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    ...Object.entries(ORDER).flatMap(([layer, list]) => orderRules(layer, list)),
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
    forbid(
      'lib-knows-no-page',
      { path: '^lib', pathNot: '^lib/web/http/reading-pages' },
      { path: '^(app|components)/' },
    ),
    forbid('cli-is-a-client-of-the-api', { path: '^lib/cli' }, { path: '^lib/server' }),
    forbid(
      'components-use-domain-and-types',
      { path: '^components' },
      { path: '^(app|lib)/', pathNot: '^lib/domain', ...values },
    ),
    forbid(
      'only-server-touches-the-database',
      { pathNot: '^lib/server' },
      { path: '^lib/server/(db/(generated|installation)|scope)|node_modules/(@prisma|pg|@electric-sql)/' },
    ),
    forbid(
      'public-pages-read-only-what-is-published',
      { path: '^app/\\(public\\)' },
      {
        path: '^(app/desk|lib/(server|web))/',
        pathNot: '^lib/(server/(published|anonymous)/|web/(page|forms/(action|client|form-data|plain-post)))',
      },
    ),
    forbid(
      'published-takes-no-actor',
      { path: '^lib/server/published' },
      { path: '^lib/server/(proposals|drafting|voting|members|rights|scope)' },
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

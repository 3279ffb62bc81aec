// Next would bundle copies of lib/domain and lib/server, each with caches and classes of its own. Instead, this loader
// gives Next's server code the modules that the program has loaded already, from dist/lib.js. Browsers get the source.
const { readdirSync } = require('node:fs')
const { join, relative } = require('node:path')
const { buildSync } = require('esbuild')

/** @param {string} path */
const nameOf = (path) => relative(join(__dirname, '..'), path).replaceAll('\\', '/')

/**
 * Replaces a module by one that passes on the same exports.
 * @this {{ resourcePath: string }}
 * @param {string} contents
 */
module.exports = function sharedLib(contents) {
  const { metafile } = buildSync({ stdin: { contents, loader: 'ts' }, format: 'esm', metafile: true, write: false })
  const names = Object.values(metafile.outputs).flatMap((output) => output.exports)
  // The server sets the variable. The build, which also runs the pages' modules, works in the package's folder.
  return `const url = process.env.LAWSPEAKER_LIB ?? require('node:url').pathToFileURL('dist/lib.js').href
const { default: lib } = await import(/* turbopackIgnore: true */ url)
export const { ${names} } = lib['${nameOf(this.resourcePath)}']`
}

/** Gives the source of dist/lib.js: every shared module, by its path. */
module.exports.indexSource = () => {
  const paths = ['lib/domain', 'lib/server']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => nameOf(join(folder, String(name)))))
    .filter((path) => path.endsWith('.ts') && !/generated|db\/engine|job-process/.test(path))
  return `${paths.map((path, index) => `import * as m${index} from './${path}'`).join('\n')}
export default { ${paths.map((path, index) => `'${path}': m${index}`)} }`
}

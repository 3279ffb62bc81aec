// Bundles the program into dist. Its libraries go into the bundle, which is why most are development dependencies: an
// installation is then smaller, starts sooner and takes less memory. Only the package's `dependencies` stay outside.

import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import sharedLib from './shared-lib.cjs'

/** Bundled CommonJS libraries still call `require` for Node's own modules. */
const REQUIRE = "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);"

/** Matches "node_modules/pg" and "node_modules/a/node_modules/@b/c" at the start of a path. */
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/

/** @returns {Promise<void>} */
export async function buildProgram() {
  const { metafile } = await build({
    entryPoints: {
      lawspeaker: 'lib/cli/main.ts',
      lib: 'shared-lib',
      'engine-thread': 'lib/server/db/engine/engine-thread.ts',
      'job-process': 'lib/server/jobs/job-process.ts',
      'dataset-types': 'lib/api/reference/dataset-types.ts',
    },
    plugins: [
      {
        name: 'shared-lib',
        setup({ onResolve, onLoad }) {
          onResolve({ filter: /^shared-lib$/ }, ({ path }) => ({ path, namespace: 'made' }))
          onLoad({ filter: /^/, namespace: 'made' }, () => ({ contents: sharedLib.indexSource(), resolveDir: '.' }))
        },
      },
    ],
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // The other build of jsonc-parser hides its imports from a bundler.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    banner: { js: REQUIRE },
    // V8 keeps all source in memory. Names stay, for the places that the log gives.
    minifyWhitespace: true,
    legalComments: 'none',
    metafile: true,
    external: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies),
  })
  const { datasetTypes } = await import(pathToFileURL(join('dist', 'dataset-types.js')).href)
  writeFileSync(join('dist', 'dataset.d.ts'), datasetTypes())
  // The PDF reader loads these by name. They come with their own licence.
  cpSync('node_modules/pdfjs-dist/cmaps', join('dist', 'cmaps'), { recursive: true })
  writeFileSync(join('dist', 'LICENSES.txt'), licencesOf(Object.keys(metafile.inputs)))
}

/**
 * @param {string[]} paths the files that were bundled
 * @returns {string} the licence of each package that they are from
 */
function licencesOf(paths) {
  const folders = new Set(paths.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []))
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), 'utf8'))].join(
      '\n\n',
    )
  })
  return notices.join(`\n\n${'-'.repeat(80)}\n\n`)
}

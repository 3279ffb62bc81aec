// Builds what reading pages need in a browser: their styles and script, and the reader that renders them offline.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, transform } from 'esbuild'
import sharp from 'sharp'
import { compileMessages } from './compile-messages.mjs'

const FOLDER = join('dist', 'assets')

/** @type {import('esbuild').BuildOptions} */
const FOR_BROWSERS = {
  outdir: FOLDER,
  bundle: true,
  minify: true,
  target: ['chrome111', 'safari16.4', 'firefox115'],
  loader: { '.woff2': 'file' },
  assetNames: '[name]-[hash]',
  logOverride: { 'unsupported-css-property': 'silent' },
}

export async function buildAssets() {
  await bundle({ page: 'app/(public)/_browser/page.ts' })
  await bundle({ calculator: 'app/(public)/_browser/calculator.ts' })
  // Minifying would rename the CSS classes, which must be those in the server's bundle. So the script alone is minified.
  await bundle(
    { reader: 'app/reader.ts' },
    { minify: false, minifyWhitespace: true, define: { 'process.env.NODE_ENV': '"production"' } },
  )
  const reader = join(FOLDER, 'reader.js')
  writeFileSync(reader, (await transform(readFileSync(reader), { minify: true, target: FOR_BROWSERS.target })).code)
  for (const size of [192, 512])
    await sharp('app/icon.svg', { density: 1200 })
      .resize(size)
      .toFile(join(FOLDER, `icon-${size}.png`))

  // Fonts for other scripts are fetched when a page needs them, and the system's stand in offline.
  const saved = readdirSync(FOLDER).filter((name) => !name.endsWith('.woff2') || /-latin-/.test(name))
  const hash = createHash('sha256')
  for (const name of saved.sort()) hash.update(readFileSync(join(FOLDER, name)))
  const id = hash.digest('hex').slice(0, 16)
  writeFileSync(join('dist', 'reader-build'), id)
  const assets = saved.filter((name) => name !== 'reader.js').map((name) => `/assets/${name}`)
  await build({
    ...FOR_BROWSERS,
    entryPoints: { sw: 'app/(public)/_worker/sw.ts' },
    define: { BUILD: JSON.stringify({ id, assets }) },
  })
}

/**
 * Builds one script with only the groups of messages that it uses, such as "reader". A first pass finds those.
 * @param {Record<string, string>} entryPoints
 * @param {import('esbuild').BuildOptions} [options]
 */
async function bundle(entryPoints, options) {
  /** @param {(code: string) => boolean} isWanted */
  const withMessages = (isWanted) => {
    /** @type {import('esbuild').Plugin['setup']} */
    const setup = ({ onLoad }) =>
      onLoad({ filter: /messages.compiled\.ts$/ }, () => ({ contents: compileMessages(isWanted), loader: 'ts' }))
    return { ...FOR_BROWSERS, ...options, entryPoints, plugins: [{ name: 'messages', setup }] }
  }
  const { outputFiles } = await build({ ...withMessages(() => false), write: false })
  const script = outputFiles.find(({ path }) => path.endsWith('.js'))?.text ?? ''
  const groups = new Set(script.match(/(?<=["`])\w+(?=\.)/g))
  await build(withMessages((code) => groups.has(code.split('.')[0] ?? '')))
}

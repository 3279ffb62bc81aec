// Builds what reading pages need in a browser: their styles and script, and the reader that renders them offline.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, transform } from 'esbuild'
import sharp from 'sharp'
import { compileCatalogue, compileMessages, LANGUAGES } from './compile-messages.mjs'

const FOLDER = join('dist', 'assets')

/** @type {import('esbuild').BuildOptions} */
const FOR_BROWSERS = {
  outdir: FOLDER,
  bundle: true,
  minify: true,
  charset: 'utf8',
  target: ['chrome111', 'safari16.4', 'firefox115'],
  loader: { '.woff2': 'file' },
  assetNames: '[name]-[hash]',
  logOverride: { 'unsupported-css-property': 'silent' },
}

export async function buildAssets() {
  // A page's scripts have only its language: page.js, page.de.js. See `scriptPath`.
  for (const language of LANGUAGES)
    for (const name of ['page', 'calculator'])
      await bundle({ [language === 'en' ? name : `${name}.${language}`]: `app/(public)/_browser/${name}.ts` }, [
        language,
      ])
  // Minifying would rename the CSS classes, which must be those in the server's bundle. So each file is minified afterwards.
  await bundle({ reader: 'app/reader.ts' }, LANGUAGES, {
    minify: false,
    minifyWhitespace: true,
    define: { 'process.env.NODE_ENV': '"production"' },
  })
  for (const loader of /** @type {const} */ (['js', 'css'])) {
    const path = join(FOLDER, `reader.${loader}`)
    writeFileSync(
      path,
      (await transform(readFileSync(path), { loader, minify: true, target: FOR_BROWSERS.target })).code,
    )
  }
  for (const size of [192, 512])
    await sharp('app/icon.svg', { density: 1200 })
      .resize(size)
      .toFile(join(FOLDER, `icon-${size}.png`))

  // Fonts for other scripts are fetched when a page needs them, and the system's stand in offline.
  const saved = readdirSync(FOLDER).filter((name) => !name.endsWith('.woff2') || /-latin-/.test(name))
  const hash = createHash('sha256')
  for (const name of saved.sort()) hash.update(readFileSync(join(FOLDER, name)))
  // The desk fetches these, and a saved copy has no use for them.
  for (const language of LANGUAGES) {
    const catalogue = compileCatalogue(language)
    writeFileSync(join(FOLDER, `messages.${language}.json`), catalogue)
    hash.update(catalogue)
  }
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
 * @param {string[]} languages
 * @param {import('esbuild').BuildOptions} [options]
 */
async function bundle(entryPoints, languages, options) {
  /** @param {(code: string) => boolean} isWanted */
  const withMessages = (isWanted) => {
    /** @type {import('esbuild').Plugin['setup']} */
    const setup = ({ onLoad }) =>
      onLoad({ filter: /messages.compiled\.ts$/ }, () => ({
        contents: compileMessages(isWanted, languages),
        loader: 'ts',
      }))
    return { ...FOR_BROWSERS, ...options, entryPoints, plugins: [{ name: 'messages', setup }] }
  }
  const { outputFiles } = await build({ ...withMessages(() => false), write: false })
  const script = outputFiles.find(({ path }) => path.endsWith('.js'))?.text ?? ''
  // "search.html" is a file's name, not a message's.
  const groups = new Set(script.match(/(?<=["`])\w+(?=\.(?!html\b))/g))
  await build(withMessages((code) => groups.has(code.split('.')[0] ?? '')))
}

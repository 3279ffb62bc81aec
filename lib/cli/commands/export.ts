import { mkdir, readdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Command, Option } from 'commander'
import { unzipSync } from 'fflate'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { type CommonOptions, fetchFromApi, withCommonOptions } from '../connect'
import { whileWriting } from '../files'

const FORMATS = [
  'json',
  'csv',
  'markdown',
  'html',
  'pdf',
  'site',
  'battlescribe',
  'battlescribe-links',
  'xliff',
  'translation-csv',
] as const

const ROUTES: Partial<Record<Options['format'], string>> = { json: 'dataset', site: 'site' }
/** A relative path that cannot leave its folder, such as "rulings/K1-2.html". */
const SAFE_PATH = /^[\w-]+(?:[./][\w-]+)*$/

const LOCAL_LINK = /[("]http:\/\/(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?\/rulings\//

interface Options extends CommonOptions {
  ruleset: string
  release?: string
  date?: string
  event?: string
  authority?: string
  section?: string
  language?: string
  format: (typeof FORMATS)[number]
  separator?: string
  output?: string
}

export const exportCommand = withCommonOptions(
  new Command('export')
    .description(
      'print the rulings of a ruleset: as the dataset, a spreadsheet, a FAQ, a blog’s page, a PDF, a static site or a builder’s library',
    )
    .requiredOption('--ruleset <slug>', 'the ruleset')
    .option('--release <name>', 'a named release instead of the latest state')
    .option('--date <date>', 'the state at the end of a day, such as 2026-03-31')
    .option('--event <code>', 'an event pack, by its number or the end of its short address')
    .option('--authority <key>', 'only the rulings of this authority')
    .option('--section <name>', 'of a PDF or a translator’s file: only this section')
    .option(
      '--language <tag>',
      'with the translations into this language; for xliff and translation-csv, what lacks one',
    )
    .addOption(new Option('--format <format>', 'the format').choices(FORMATS).default('json'))
    .addOption(
      new Option('--separator <name>', 'of CSV; German and Swiss Excel expect a semicolon').choices([
        'comma',
        'semicolon',
      ]),
    )
    .option('-o, --output <file>', 'write to a file instead of standard output; for a site, a folder or a .zip'),
).action(async (options: Options) => {
  const { ruleset, release, date, event, authority, section, language, format, separator, output } = options
  const isBinary = format === 'pdf' || format === 'site'
  if (section && !['pdf', 'xliff', 'translation-csv'].includes(format))
    throw new Refusal('invalid', msg('cli.onlyPdfCan'))
  if (authority && format === 'site') throw new Refusal('invalid', msg('cli.siteEveryAuthority'))
  if (isBinary && !output && (options.json || process.stdout.isTTY))
    throw new Refusal('invalid', msg('cli.formatNotText'))

  const route = ROUTES[format] ?? 'export'
  const asked = { release, date, event, authority, section, language, ...(route === 'export' && { format, separator }) }
  const download = (fields: Record<string, string | undefined>): Promise<Buffer> => {
    const query = new URLSearchParams(Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : [])))
    return fetchFromApi(options, `/rulesets/${encodeURIComponent(ruleset)}/${route}?${query}`)
  }
  const bytes = await download(asked)
  if (['markdown', 'html'].includes(format) && LOCAL_LINK.test(String(bytes)))
    console.error('Its links lead to this machine. Set LAWSPEAKER_URL for the server to the address that readers use.')
  if (!output && format === 'battlescribe')
    console.error('To put it into your catalogues with its links, use patch-catalogues.')
  if (!output)
    return void process.stdout.write(
      options.json && format !== 'json' ? `${JSON.stringify({ format, text: String(bytes) })}\n` : bytes,
    )

  await whileWriting(output, () =>
    format === 'site' && !/\.zip$/i.test(output) ? unpack(bytes, output) : writeFile(output, bytes),
  )
  const links = format === 'battlescribe' ? `${output.replace(/\.cat$/i, '')}.links.csv` : undefined
  if (links) {
    const list = await download({ ...asked, format: 'battlescribe-links' })
    await whileWriting(links, () => writeFile(links, list))
  }
  if (options.json) console.log(JSON.stringify({ file: output, links }))
  else console.error(`Wrote ${output}${links ? `, and the links to add to ${links}` : ''}.`)
})

/** Unpacks a site into an empty folder, or over an earlier site. */
async function unpack(zip: Buffer, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true })
  const present = (await readdir(folder)).filter((name) => !name.startsWith('.'))
  if (present.length > 0 && !present.includes('copy.js'))
    throw new Error('the folder holds other files, which a site could overwrite')
  for (const [path, bytes] of Object.entries(unzipSync(zip))) {
    if (!SAFE_PATH.test(path)) throw new Error(`the server sent a file named “${path}”`)
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), bytes)
  }
}

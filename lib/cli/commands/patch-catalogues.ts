import { readFile, rename, stat, writeFile } from 'node:fs/promises'
import { isAbsolute, join, relative } from 'node:path'
import { Command } from 'commander'
import { type Zippable, zipSync } from 'fflate'
import { describePatch, describePatchedFiles } from '@/lib/domain/builder/patch-report'
import { MAX_IMPORT_BYTES, TOO_LARGE } from '@/lib/domain/imports/limits'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { CATALOGUE_NAME } from '@/lib/formats/builder/patch'
import { HOUSEKEEPING } from '@/lib/formats/repository'
import type { PatchReport } from '../../domain/builder/patch-report'
import { type CommonOptions, callApi, withCommonOptions } from '../connect'
import { whileReading, whileWriting } from '../files'
import { pathsBelow } from '../import-paths'

interface Options extends CommonOptions {
  ruleset: string
  authority?: string
  release?: string
  language?: string
  dryRun?: boolean
}

export const patchCataloguesCommand = withCommonOptions(
  new Command('patch-catalogues')
    .description('put the library of rulings, and the links to it, into an army builder’s own files')
    .argument('<folder>', 'the folder with the .gst and .cat files, which are changed in place')
    .requiredOption('--ruleset <slug>', 'the ruleset')
    .option('--authority <key>', 'only the rulings of this authority')
    .option('--release <name>', 'a named release instead of the latest state')
    .option('--language <tag>', 'with the translations into this language')
    .option('--dry-run', 'say what would change, and write nothing'),
).action(async (folder: string, options: Options) => {
  const form = new FormData()
  form.set('file', new File([await zipOfCatalogues(folder)], 'catalogues.zip'))
  for (const name of ['authority', 'release', 'language'] as const) if (options[name]) form.set(name, options[name])
  const route = `/rulesets/${encodeURIComponent(options.ruleset)}/catalogues/patch`
  const report: PatchReport = JSON.parse(await callApi(options, route, form))

  // The library comes first, so that a run that is cut off leaves no link without its target.
  for (const { name, text } of report.files.toSorted((a, b) => Number(b.isLibrary) - Number(a.isLibrary)))
    if (text !== null && !options.dryRun) await replaceFile(folder, name, text)

  const files = report.files.map(({ text: _text, ...file }) => file)
  if (options.json) console.log(JSON.stringify({ ...report, files, dryRun: options.dryRun ?? false }))
  else {
    const lines = [...describePatchedFiles(report), describePatch(report)]
    console.log([...lines, ...(options.dryRun ? ['This was a dry run, so nothing was written.'] : [])].join('\n'))
  }
})

async function zipOfCatalogues(folder: string): Promise<Uint8Array<ArrayBuffer>> {
  const members: Zippable = {}
  let total = 0
  for (const name of await pathsBelow(folder, (entry) => HOUSEKEEPING.test(entry))) {
    if (!CATALOGUE_NAME.test(name)) continue
    const path = join(folder, name)
    total += (await whileReading(path, () => stat(path))).size
    if (total > MAX_IMPORT_BYTES) throw new Refusal('too-large', msg('cli.cannotRead', { path, cause: TOO_LARGE }))
    members[name] = await whileReading(path, () => readFile(path))
  }
  return new Uint8Array(zipSync(members, { level: 0 }))
}

/** Writes a file whole or not at all, and keeps its permissions. */
function replaceFile(folder: string, name: string, text: string): Promise<void> {
  const path = join(folder, name)
  return whileWriting(path, async () => {
    if (isAbsolute(name) || relative(folder, path).startsWith('..') || !CATALOGUE_NAME.test(name))
      throw new Error('the server named a file that is no catalogue in the folder')
    const mode = await stat(path).then(
      (file) => file.mode,
      () => undefined,
    )
    await writeFile(`${path}.new`, text, { mode, flag: 'wx' })
    await rename(`${path}.new`, path)
  })
}

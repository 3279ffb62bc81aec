import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { Command } from 'commander'
import { MAX_IMPORT_BYTES, TOO_LARGE } from '../../domain/imports/limits'
import type { ImportReport } from '../../domain/imports/report'
import { describeFile, describeOutcome } from '../../domain/imports/summary'
import { Refusal } from '../../domain/refusal'
import { oneLine, shorten } from '../../domain/text'
import { type CommonOptions, callApi, withCommonOptions } from '../connect'
import { withFile } from '../files'

const SKIPPED_SHOWN = 15

interface Options extends CommonOptions {
  ruleset: string
  as?: string
  authority?: string
  prefix?: string
  reason?: string
  dryRun?: boolean
  adopt?: boolean
}

export const importCommand = withCommonOptions(
  new Command('import')
    .description('import FAQ files into one proposal, or adopt them')
    .argument('<path...>', 'files in the Q: / Ruling: / Source: layout; - reads standard input')
    .requiredOption('--ruleset <slug>', 'an unknown one is created, from the preset of that name if there is one')
    .option('--as <kind>', 'the kind of file: faq')
    .option('--authority <key>', 'whose rulings they are, whatever the headings say')
    .option('--prefix <prefix>', 'the id prefix, if the ruleset is created')
    .option('--reason <text>', 'shown in the history of each ruling')
    .option('--dry-run', 'report what would happen, and store nothing')
    .option('--adopt', 'publish without a vote; possible until the first council decision'),
).action(async (paths: string[], options: Options) => {
  const form = new FormData()
  for (const file of await readAll(paths)) form.append('file', file)
  const { as: kind, authority, prefix, reason, dryRun, adopt } = options
  for (const [name, value] of Object.entries({ kind, authority, prefix, reason, dryRun, adopt })) {
    if (value !== undefined) form.set(name, String(value))
  }
  const json = await callApi(options, `/rulesets/${encodeURIComponent(options.ruleset)}/imports`, form)
  const report: ImportReport = JSON.parse(json)
  if (report.ruleset.created) console.error(describeCreation(report))
  console.log(options.json ? json : describe(report))
})

async function readAll(paths: string[]): Promise<File[]> {
  const files: File[] = []
  let total = 0
  for (const path of paths) {
    const isInput = path === '-'
    total += isInput ? 0 : (await withFile(`read ${path}`, () => stat(path))).size
    if (total > MAX_IMPORT_BYTES) throw new Refusal('too-large', `Cannot import ${path}. ${TOO_LARGE}`)
    const bytes = await withFile(`read ${path}`, () => (isInput ? buffer(process.stdin) : readFile(path)))
    files.push(new File([new Uint8Array(bytes)], isInput ? 'standard input' : basename(path)))
  }
  return files
}

function describeCreation({ ruleset: { slug, preset }, dryRun }: ImportReport): string {
  return `${dryRun ? 'Would create' : 'Created'} the ruleset ${slug}, ${preset ? 'from its preset' : 'blank'}.`
}

function describe(report: ImportReport): string {
  const files = report.files.flatMap((file) => [
    `${file.name}: ${describeFile(file)}`,
    ...file.skipped
      .slice(0, SKIPPED_SHOWN)
      .map(({ line, text }) => `  skipped line ${line}: ${shorten(oneLine(text), 70)}`),
    ...(file.skipped.length > SKIPPED_SHOWN
      ? [`  and ${file.skipped.length - SKIPPED_SHOWN} more; --json lists them all`]
      : []),
  ])
  return [...files, describeOutcome(report)].join('\n')
}

import { writeFile } from 'node:fs/promises'
import { Command, Option } from 'commander'
import { type CommonOptions, callApi, withCommonOptions } from '../connect'
import { withFile } from '../files'

interface Options extends CommonOptions {
  ruleset: string
  release?: string
  date?: string
  authority?: string
  format: 'json' | 'csv' | 'markdown'
  separator?: string
  output?: string
}

export const exportCommand = withCommonOptions(
  new Command('export')
    .description('print the rulings of a ruleset: as the dataset, a spreadsheet or a FAQ')
    .requiredOption('--ruleset <slug>', 'the ruleset')
    .option('--release <name>', 'a named release instead of the latest state')
    .option('--date <date>', 'the state at the end of a day, such as 2026-03-31')
    .option('--authority <key>', 'only the rulings of this authority')
    .addOption(new Option('--format <format>', 'the format').choices(['json', 'csv', 'markdown']).default('json'))
    .addOption(
      new Option('--separator <name>', 'of CSV; German and Swiss Excel expect a semicolon').choices([
        'comma',
        'semicolon',
      ]),
    )
    .option('-o, --output <file>', 'write to a file instead of standard output'),
).action(async (options: Options) => {
  const { ruleset, release, date, authority, format, separator, output } = options
  const query = new URLSearchParams({
    ...(release && { release }),
    ...(date && { date }),
    ...(authority && { authority }),
    ...(format !== 'json' && { format, ...(separator && { separator }) }),
  })
  const text = await callApi(
    options,
    `/rulesets/${encodeURIComponent(ruleset)}/${format === 'json' ? 'dataset' : 'export'}?${query}`,
  )
  if (!output)
    return void process.stdout.write(options.json && format !== 'json' ? `${JSON.stringify({ format, text })}\n` : text)

  await withFile(`write ${output}`, () => writeFile(output, text))
  if (options.json) console.log(JSON.stringify({ file: output }))
  else console.error(`Wrote ${output}.`)
})

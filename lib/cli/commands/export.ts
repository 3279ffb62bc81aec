import { writeFile } from 'node:fs/promises'
import { Command, Option } from 'commander'
import { type CommonOptions, callApi, withCommonOptions } from '../connect'
import { withFile } from '../files'

interface Options extends CommonOptions {
  ruleset: string
  release?: string
  authority?: string
  output?: string
}

export const exportCommand = withCommonOptions(
  new Command('export')
    .description('print the dataset of a ruleset')
    .requiredOption('--ruleset <slug>', 'the ruleset')
    .option('--release <name>', 'a named release instead of the latest state')
    .option('--authority <key>', 'only the rulings of this authority')
    .addOption(new Option('--format <format>', 'the format').choices(['json']).default('json'))
    .option('-o, --output <file>', 'write to a file instead of standard output'),
).action(async (options: Options) => {
  const { ruleset, release, authority, output } = options
  const query = new URLSearchParams({ ...(release && { release }), ...(authority && { authority }) })
  const dataset = await callApi(options, `/rulesets/${encodeURIComponent(ruleset)}/dataset?${query}`)
  if (!output) return void process.stdout.write(dataset)

  await withFile(`write ${output}`, () => writeFile(output, dataset))
  if (options.json) console.log(JSON.stringify({ file: output }))
  else console.error(`Wrote ${output}.`)
})

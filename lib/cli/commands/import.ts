import { Command, InvalidArgumentError, Option } from 'commander'
import { COLUMN_FIELD_NAMES } from '../../domain/imports/columns'
import { DATE_ORDERS } from '../../domain/imports/dates'
import type { ImportReport } from '../../domain/imports/report'
import { type CommonOptions, callApi, withCommonOptions } from '../connect'
import { readPaths } from '../import-paths'
import { describeCreation, describeImport } from '../import-report'

type Pair = [name: string, value: string]

interface Options extends CommonOptions {
  ruleset: string
  as?: string
  authority?: string
  prefix?: string
  reason?: string
  dryRun?: boolean
  adopt?: boolean
  date?: string
  dates?: string
  statements?: boolean
  hidden?: boolean
  stale?: boolean
  column?: Pair[]
  section?: Pair[]
  spelling?: Pair[]
  retire?: string[]
}

export const importCommand = withCommonOptions(
  new Command('import')
    .description('import rulings into one proposal, or adopt them')
    .argument(
      '<path...>',
      'text, Markdown, HTML, DOCX, PDF, CSV, TSV, XLSX, JSON or YAML files, or folders; - reads standard input',
    )
    .requiredOption('--ruleset <slug>', 'an unknown one is created, from the preset of that name if there is one')
    .option('--dry-run', 'report what would happen, and store nothing')
    .option('--adopt', 'publish without a vote; possible until the first council decision')
    .option('--as <kind>', 'the kind of file: faq or dataset')
    .option('--authority <key>', 'whose rulings they are, whatever the files say')
    .option('--date <date>', 'when they were decided, for those that give no date')
    .addOption(new Option('--dates <order>', 'whether 03/04/2005 has the day or the month first').choices(DATE_ORDERS))
    .option(
      '--column <name=field>',
      `what a column holds: ${COLUMN_FIELD_NAMES.join(', ')} or none; repeatable`,
      addPair,
    )
    .option(
      '--section <heading=section>',
      'file a heading’s entries elsewhere, as in "MOVES=Core > Movement"; repeatable',
      addPair,
    )
    .option(
      '--spelling <text=publication>',
      'resolve a citation’s spelling to a publication’s id, or to "new"; repeatable',
      addPair,
    )
    .option('--statements', 'read labelled paragraphs and list items as rulings too')
    .option('--hidden', 'take the questions that a page hides as spoilers, too')
    .option('--stale', 'take wording that a ruling had in an earlier revision, too')
    .option(
      '--retire <ids>',
      'make these missing rulings obsolete; parted by commas',
      (ids: string, all: string[] = []) => [...all, ...ids.split(/\s*,\s*/)],
    )
    .option('--prefix <prefix>', 'the id prefix, if the ruleset is created')
    .option('--reason <text>', 'shown in the history of each ruling'),
).action(async (paths: string[], options: Options) => {
  const form = new FormData()
  for (const file of await readPaths(paths)) form.append('file', file)
  const { as: kind, authority, prefix, reason, dryRun, adopt } = options
  const choices = JSON.stringify(choicesOf(options))
  for (const [name, value] of Object.entries({ kind, authority, prefix, reason, dryRun, adopt, choices })) {
    if (value !== undefined && value !== '{}') form.set(name, String(value))
  }
  const json = await callApi(options, `/rulesets/${encodeURIComponent(options.ruleset)}/imports`, form)
  const report: ImportReport = JSON.parse(json)
  if (report.ruleset.created) console.error(describeCreation(report))
  console.log(options.json ? json : describeImport(report))
})

function addPair(text: string, pairs: Pair[] = []): Pair[] {
  const cut = text.lastIndexOf('=')
  if (cut < 0) throw new InvalidArgumentError('It needs an “=” between the two.')
  return [...pairs, [text.slice(0, cut).trim(), text.slice(cut + 1).trim()]]
}

function choicesOf({ date, dates, statements, hidden, stale, retire, column, section, spelling }: Options): object {
  const pathOf = (text: string): string[] => text.split(/\s[>›]\s/).filter(Boolean)
  return {
    ...{ date, dates, statements, hidden, stale, retire },
    columns:
      column &&
      Object.fromEntries(column.map(([name, field]) => [name, field === 'none' ? null : field.toLowerCase()])),
    headings: section?.map(([from, to]) => ({ from: pathOf(from), section: pathOf(to) })),
    spellings: spelling?.map(([text, id]) => ({ text, publication: id === 'new' ? null : id })),
  }
}

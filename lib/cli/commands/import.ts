import { Command, InvalidArgumentError, Option } from 'commander'
import { DATE_ORDERS } from '../../domain/dates/read-date'
import type { Choices } from '../../domain/imports/choices'
import { COLUMN_FIELD_NAMES } from '../../domain/imports/columns'
import type { ImportReport } from '../../domain/imports/report'
import { TERM_FIELDS } from '../../domain/imports/term-columns'
import { type CommonOptions, callApi, withCommonOptions } from '../connect'
import { readPaths } from '../import-paths'
import { describeCreation, describeImport } from '../import-report'

type Pair = [name: string, value: string]

const ABOUT_EVIDENCE = [
  'event',
  'table',
  'split',
  'address',
  'language',
  'publication',
  'game',
  'official',
  'region',
  'page',
] as const

interface Options extends CommonOptions, NonNullable<Choices['evidence']> {
  ruleset: string
  as?: string
  authority?: string
  prefix?: string
  reason?: string
  dryRun?: boolean
  adopt?: boolean
  date?: string
  dates?: string
  encoding?: string
  statements?: boolean
  hidden?: boolean
  bullets?: boolean
  forget?: boolean
  new?: string[]
  stale?: boolean
  terms: boolean
  column?: Pair[]
  section?: Pair[]
  spelling?: Pair[]
  book?: Pair[]
  retire?: string[]
  printing?: string
  free?: boolean
  symbols?: string[] | true
  private?: boolean
  notBefore?: string
}

export const importCommand = withCommonOptions(
  new Command('import')
    .description(
      'import rulings and errata into one proposal or adopt them, or store terms, numbered rules, mail, notes, sources and catalogues',
    )
    .argument(
      '<path...>',
      'text, Markdown, HTML, DOCX, PDF, CSV, TSV, XLSX, JSON or YAML files, mail, chats, photos, catalogues, folders or zips; - reads standard input',
    )
    .requiredOption('--ruleset <slug>', 'an unknown one is created, from the preset of that name if there is one')
    .option('--dry-run', 'report what would happen, and store nothing')
    .option('--adopt', 'publish without a vote; possible until the first council decision')
    .option(
      '--as <kind>',
      'the kind of file: faq, errata, terms, rules, dataset, mail, note, minutes, forum, source or catalogue',
    )
    .option('--authority <key>', 'whose rulings they are, whatever the files say')
    .option(
      '--date <date>',
      'when the rulings were decided, the errata, terms or rules issued, the note written or the source printed',
    )
    .addOption(new Option('--dates <order>', 'whether 03/04/2005 has the day or the month first').choices(DATE_ORDERS))
    .option(
      '--column <name=field>',
      `what a column holds: ${COLUMN_FIELD_NAMES.join(', ')} or none, or for terms ${TERM_FIELDS.join(', ')}; repeatable`,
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
    .option(
      '--book <heading=publication>',
      'the book that the errata below a heading correct, or "new"; repeatable',
      addPair,
    )
    .option('--encoding <name>', 'of text files, where it is not detected right: macintosh, cp850 and so on')
    .option('--statements', 'read labelled paragraphs and list items as rulings too')
    .option('--hidden', 'take what a file hides, too: spoilers, hidden text, rows, columns and sheets')
    .option('--bullets', 'make a ruling of each bullet in a record that has no question')
    .option('--no-bullets', 'keep each such record as one ruling')
    .option('--new <ids>', 'the entries that were matched with these rulings are new ones; parted by commas', addIds)
    .option('--forget', 'do not use the corrections that were made when these files were last imported')
    .option('--stale', 'take wording that a ruling or a term had before, too')
    .option(
      '--symbols [names]',
      'add the symbols that were found to the register: all, or these, parted by commas',
      addIds,
    )
    .option('--printing <name>', 'of numbered rules: which printing or version they are')
    .option('--free', 'of numbered rules: their text is free to publish')
    .option('--not-before <day>', 'publish nothing of it before this day, such as 2031-04-25')
    .option('--private', 'if the ruleset is created, only its members see it until an admin publishes it')
    .option('--retire <ids>', 'make these missing rulings obsolete; parted by commas', addIds)
    .option('--event <name>', 'where a note was written')
    .option('--table <name>', 'at which table')
    .option('--split', 'split a file of several notes at its headings')
    .option('--address <url>', 'where a forum thread came from')
    .option(
      '--language <code>',
      'the files’ language, such as de; rulings, errata and terms in another than the ruleset’s are translations',
    )
    .option(
      '--publication <name>',
      'whose text a source or numbered rules are, or which book all the errata correct; an unknown one is added to the register',
    )
    .option('--game <name>', 'the game and edition that a new publication is about, if not the ruleset’s')
    .option('--official', 'a new publication is official')
    .option('--region <name>', 'of a source’s printing')
    .option('--page <number>', 'the number of a source’s first page', Number)
    .option('--no-terms', 'of catalogues: add no terms for the things that rulings name')
    .option('--prefix <prefix>', 'the id prefix, if the ruleset is created')
    .option('--reason <text>', 'shown in the history of each ruling'),
).action(async (paths: string[], options: Options) => {
  const form = new FormData()
  for (const file of await readPaths(paths, options.as)) form.append('file', file)
  const { as: kind, authority, prefix, reason, dryRun, adopt } = options
  const choices = JSON.stringify(choicesOf(options))
  for (const [name, value] of Object.entries({ kind, authority, prefix, reason, dryRun, adopt, choices })) {
    if (value !== undefined && value !== '{}') form.set(name, String(value))
  }
  if (options.private) form.set('private', 'true')
  if (!options.terms) form.set('noTerms', 'true')
  const route = `/rulesets/${encodeURIComponent(options.ruleset)}/imports`
  const json = await callApi({ ...options, mayCreate: true }, route, form)
  const report: ImportReport = JSON.parse(json)
  if (report.ruleset.created) console.error(describeCreation(report))
  console.log(options.json ? json : describeImport(report))
})

function addIds(ids: string, all: string[] = []): string[] {
  return [...all, ...ids.split(/\s*,\s*/)]
}

function addPair(text: string, pairs: Pair[] = []): Pair[] {
  const cut = text.lastIndexOf('=')
  if (cut < 0) throw new InvalidArgumentError('It needs an “=” between the two.')
  return [...pairs, [text.slice(0, cut).trim(), text.slice(cut + 1).trim()]]
}

function choicesOf(options: Options): object {
  const { date, dates, encoding, statements, hidden, stale, retire, column, section, spelling, book } = options
  const evidence = ABOUT_EVIDENCE.filter((name) => name in options).map((name) => [name, options[name]])
  const pathOf = (text: string): string[] => text.split(/\s[>›]\s/).filter(Boolean)
  return {
    date,
    dates,
    encoding,
    statements,
    hidden,
    bullets: options.bullets,
    forget: options.forget,
    printing: options.printing,
    free: options.free,
    symbols: options.symbols,
    notBefore: options.notBefore,
    asNew: options.new,
    stale,
    retire,
    evidence: evidence.length > 0 ? Object.fromEntries(evidence) : undefined,
    columns:
      column &&
      Object.fromEntries(
        column.map(([name, field]) => [
          name,
          field === 'none' ? null : field.toLowerCase().replace('subjectid', 'subjectId'),
        ]),
      ),
    headings: section?.map(([from, to]) => ({ from: pathOf(from), section: pathOf(to) })),
    books: book?.map(([heading, name]) => ({ heading, publication: name === 'new' ? null : name })),
    spellings: spelling?.map(([text, id]) => ({ text, publication: id === 'new' ? null : id })),
  }
}

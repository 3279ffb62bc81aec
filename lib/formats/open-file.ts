import type { FileUnit } from '@/lib/domain/imports/translation-units'
import type { Dataset } from '../domain/dataset/schema'
import type { FileEntry, Reference, Skipped } from '../domain/imports/entry'
import type { Format } from '../domain/imports/report'
import { isHeaderOfTerms } from '../domain/imports/term-columns'
import { type Message, msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import { isDataset, readDataset } from './dataset'
import { decodeText, detectEncoding, isGuess } from './decode-text'
import { fromBbcode, looksLikeBbcode } from './document/bbcode'
import type { Document } from './document/blocks'
import { readDocx } from './document/docx'
import { readWordPictures } from './document/docx-pictures'
import { readHtml } from './document/html'
import { looksLikeMarkdown, readMarkdown } from './document/markdown'
import { markerIn } from './document/markers'
import { readPlain } from './document/plain'
import { withBreaks } from './document/tagged-text'
import { fromWiki, looksLikeWiki } from './document/wiki'
import { witnessOfHtml, witnessOfMarkdown } from './document/witness'
import { openOffice } from './office'
import type { StoredPicture } from './picture'
import { findSeparator, readCsv } from './records/csv'
import { asGroups, asReferences, flatten } from './records/flatten'
import { readJson } from './records/json'
import type { Table } from './records/table'
import type { Tree } from './records/tree'
import { readXlsx } from './records/xlsx'
import { readYaml } from './records/yaml'
import { isPdf, isZip, opensWithTag } from './signatures'
import { keysOfFirstTerm, tableOfNames, tableOfTerms } from './terms/term-tables'
import { threadKindOf } from './threads/read-thread'
import { readTranslationTable } from './translations/table'
import { isXliff, readXliff } from './translations/xliff'

/** A file with its format taken off. Nothing in it depends on a ruleset yet. */
export type Opened = {
  format: Format
  /** The encoding that a text file was read in. */
  encoding?: string
  /** It has accents or signs, and was taken for Windows-1252. Any bytes can be read as that, so it may be wrong. */
  isEncodingGuessed?: boolean
  /** Those that its text has in it. */
  pictures?: StoredPicture[]
} & (
  | { holds: 'document'; document: Document }
  | { holds: 'errata'; document: Document }
  | { holds: 'rules'; document: Document }
  | { holds: 'tables'; tables: Table[] }
  | { holds: 'terms'; tables: Table[] }
  | { holds: 'dataset'; dataset: Dataset; entries: FileEntry[] }
  | { holds: 'translations'; language: string; units: FileUnit[] }
  | { holds: 'references'; references: Reference[]; skipped: Skipped[] }
  | { holds: 'groups'; groups: Map<string, string[]>; skipped: Skipped[] }
)

const WHOLE_PAGE = '!doctype html|html|head|body'
/** An envelope ("From anna…"), a header ("To: list") or its continuation. */
const MAIL_LINE = String.raw`(?:From [^\n]+|[\w-]+: [^\n]*|[ \t][^\n]*)\n`
const OTHER_TEXT: [start: RegExp, what: Message][] = [
  [new RegExp(`^(?:${MAIL_LINE}){0,100}?(?:Message-ID|MIME-Version):`, 'i'), msg('import.mailWebPage')],
  [/^\{\s*"(catalogue|gameSystem)"\s*:\s*\{/, msg('import.isCatalogue')],
  [/^<\?xml(?![\s\S]{0,1000}<html)|^<(catalogue|gameSystem|roster|svg)\b/i, msg('import.xmlFileNot')],
]

/**
 * Goes by what is in the file. Its extension only settles what the content leaves open: whether damaged text was
 * meant as JSON or YAML, and whether rows with no header are a table. `named` is the encoding, if someone chose it.
 * Text, rows and sheets that the file hides are left out, unless `showsHidden`. `asTerms` says whether it is a list of
 * terms. Without that, its columns decide.
 */
export async function openFile(
  name: string,
  bytes: Uint8Array,
  named?: string,
  showsHidden = false,
  asTerms?: boolean,
): Promise<Opened> {
  if (isPdf(bytes)) {
    const { readPdf } = await import('./pdf/read-pdf')
    return { format: 'pdf', holds: 'document', document: await readPdf(bytes) }
  }
  if (isZip(bytes)) {
    const file = openOffice(bytes)
    if (file.kind === 'xlsx') return openTables('xlsx', readXlsx(file, showsHidden), asTerms)
    const pictures = await readWordPictures(file)
    const document = readDocx(file, showsHidden, pictures)
    return { format: 'docx', holds: 'document', document, pictures: [...pictures.values()] }
  }
  const encoding = named ?? detectEncoding(bytes)
  return {
    ...openText(decodeText(bytes, { encoding }), /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '', showsHidden, asTerms),
    encoding,
    isEncodingGuessed: !named && isGuess(encoding, bytes),
  }
}

export function openText(given: string, named = '', showsHidden = false, asTerms?: boolean): Opened {
  // Data copied from a web page or a chat comes in a code fence.
  const [, language, fenced] = /^```(json|jsonl|ya?ml|[ct]sv)?(\n.*\n)```\s*$/s.exec(given) ?? []
  const [text, extension] = fenced && !fenced.includes('```') ? [fenced, language ?? named] : [given, named]
  const head = text.trimStart().slice(0, 20_000)
  if (head === '') throw new Refusal('invalid', msg('import.itIsEmpty'))
  if (isXliff(head)) return { format: 'xliff', holds: 'translations', ...readXliff(text) }
  const other = OTHER_TEXT.find(([sign]) => sign.test(head))
  if (other) throw new Refusal('invalid', other[1])
  if (threadKindOf(text)) throw new Refusal('invalid', msg('import.isThread'))

  if (/^(\[\s*[[{"\]]|\{\s*["}])/.test(head) || (/^(json|jsonl|ndjson)$/.test(extension) && /^[[{/]/.test(head))) {
    const tree = readJson(text)
    const [root] = tree.roots
    return isDataset(root)
      ? { format: 'json', holds: 'dataset', ...readDataset(text, root) }
      : openTree('json', tree, asTerms)
  }
  const opened = (format: Format, document: Document, witness: string): Opened => ({
    format,
    holds: 'document',
    document: { ...document, witness },
  })
  const isWiki = /^(media)?wiki$/.test(extension) || (!/^(md|markdown|html?)$/.test(extension) && looksLikeWiki(text))
  if (isWiki && !opensWithTag(head, WHOLE_PAGE))
    return opened('text', readHtml(fromWiki(text), true, showsHidden), witnessOfHtml(fromWiki(text)))
  if (isHtml(head, text)) return opened('html', readHtml(text, false, showsHidden), witnessOfHtml(text))
  const yaml = tryYaml(text, head, extension, asTerms)
  if (yaml) return yaml
  const separator = findSeparator(text, /^[ct]sv$/.test(extension))
  if (separator) return openTables('csv', [readCsv(text, separator)], asTerms)
  if (asTerms && /^(txt|[ct]sv|)$/.test(extension))
    return { format: 'text', holds: 'terms', tables: [tableOfNames(text)] }
  if (looksLikeBbcode(text))
    return opened('text', readMarkdown(fromBbcode(text), showsHidden), witnessOfMarkdown(fromBbcode(text)))
  if (looksLikeMarkdown(text)) return opened('markdown', readMarkdown(text, showsHidden), witnessOfMarkdown(text))
  if (HTML_TAGS.test(text)) return opened('html', readHtml(withBreaks(text), false, showsHidden), witnessOfHtml(text))
  return opened('text', readPlain(text), text)
}

/** A line break, or the end of an element that sets text. A game's "<hit>" is neither. */
const HTML_TAGS = /<br\s?\/?>|<\/(b|i|p|strong|em|li|div|span|h\d|a)>/i

/** Markdown may start with HTML too, but then has its own headings or bold type further down. */
function isHtml(head: string, text: string): boolean {
  if (opensWithTag(head, WHOLE_PAGE)) return true
  return /^<[a-z!]/i.test(head) && /<\/[a-z]|<(p|br)\b/i.test(text) && !/^(#{1,6} |\*\*)\S/m.test(text)
}

function openTables(format: Format, tables: Table[], asTerms: boolean | undefined): Opened {
  const translations = readTranslationTable(tables)
  if (translations) return { format, holds: 'translations', ...translations }
  return {
    format,
    holds: (asTerms ?? tables.every(({ header }) => isHeaderOfTerms(header))) && tables.length > 0 ? 'terms' : 'tables',
    tables,
  }
}

function openTree(format: 'json' | 'yaml', tree: Tree, asTerms: boolean | undefined): Opened {
  if (asTerms ?? isHeaderOfTerms(keysOfFirstTerm(tree))) return { format, holds: 'terms', tables: [tableOfTerms(tree)] }
  const references = asReferences(tree)
  const groups = asGroups(tree)
  if (references) return { format, holds: 'references', references, skipped: tree.skipped }
  return groups
    ? { format, holds: 'groups', groups, skipped: tree.skipped }
    : { format, holds: 'tables', tables: [flatten(tree)] }
}

/** Much plain text is valid YAML as well, so YAML must be keys and lists throughout, with no marker at the margin. */
function tryYaml(text: string, head: string, extension: string, asTerms: boolean | undefined): Opened | null {
  const atMargin = head
    .split('\n')
    .slice(0, 200)
    .filter((line) => /^[^\s#]/.test(line) && !/^(---|\.\.\.|%YAML .*)\s*$/.test(line))
  const isNamed = /^ya?ml$/.test(extension)
  const hasKeys = /^(- )?[^\s-][^\n]{0,200}:( |$)/.test(atMargin[0] ?? head)
  if (
    !isNamed &&
    (!hasKeys || /^(md|markdown|[ct]sv)$/.test(extension) || !atMargin.every((line) => /^- |:( |$)/.test(line)))
  )
    return null
  const marked = atMargin.flatMap((line) => (line.startsWith('-') ? [] : (markerIn(line)?.field ?? [])))
  if (isNamed ? marked.includes('question') && !/^---$/m.test(text) : marked.length > 0) return null
  try {
    const opened = openTree('yaml', readYaml(text), asTerms)
    // Lines such as "Tug: Change Speed to 4." are only text.
    const hasRecords = ({ rows }: Table): boolean => rows.some((row) => !row.isWholeSubject)
    return isNamed || opened.holds !== 'tables' || opened.tables.some(hasRecords) ? opened : null
  } catch (error) {
    if (isNamed || !(error instanceof Refusal) || error.code === 'too-large') throw error
    return null
  }
}

// Which files of a folder or a zip an import reads.
import { keepWithin } from '../domain/imports/limits'
import { type Message, msg } from '../domain/messages/message'
import { unzip } from './zip'

const DOCUMENT = 'txt|md|markdown|wiki|mediawiki|html?|docx|pdf'
const DATA = 'csv|tsv|xlsx|jsonl?|ndjson|ya?ml|xlf|xliff'
const MAIL = String.raw`mbox|mbx|emlx?|txt\.gz|mbox\.gz`
const CATALOGUE = 'catz?|gstz?'
const IMPORTABLE = new RegExp(String.raw`\.(${DOCUMENT}|${DATA}|${MAIL}|${CATALOGUE})$`, 'i')
export const PHOTO = /\.(jpe?g|png|webp|gif|tiff?)$/i
/** ".git", Word's lock file "~$faq.docx", and the folders of macOS and npm. */
export const HOUSEKEEPING = /(^|\/)([.~]|__MACOSX(\/|$)|node_modules(\/|$))/
/** What a repository says about itself. */
const ABOUT_ITSELF =
  /(^|\/)((readme|licen[cs]e|changelog|contributing|code_of_conduct)\b[^/]*|(package(-lock)?|tsconfig|[^/]*[._]schema)\.json|(_config|mkdocs)\.yml)$/i

export interface Selection {
  taken: string[]
  leftOut: { path: string; reason: Message }[]
}

/** Sorts a folder's paths, which are parted by "/", into those that are read and those that are not. */
export function selectFiles(paths: string[], takesPhotos: boolean): Selection {
  const all = paths.filter((path) => !path.endsWith('/') && !HOUSEKEEPING.test(path)).sort()
  const isReadable = (path: string): boolean =>
    !ABOUT_ITSELF.test(path) && (IMPORTABLE.test(path) || (takesPhotos && PHOTO.test(path)))
  const readable = new Set(all.filter(isReadable))
  const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1)
  // A subfolder with only the names of the files beside it holds their earlier versions, or their translations.
  const hasNamesake = (path: string): boolean =>
    path.includes('/') && !/\/_?index\.\w+$/.test(path) && readable.has(path.replace(/[^/]+\/(?=[^/]+$)/, ''))
  const original = new Set([...readable].filter((path) => !hasNamesake(path)).map(folderOf))

  const selection: Selection = { taken: [], leftOut: [] }
  for (const path of all) {
    if (!readable.has(path)) selection.leftOut.push({ path, reason: msg('import.notRulingsByName') })
    else if (!original.has(folderOf(path))) selection.leftOut.push({ path, reason: msg('import.copyInSubfolder') })
    else selection.taken.push(path)
  }
  return selection
}

/** The files of a zip that are to be read, by their paths, and those that are left out. */
export function unpackRepository(
  bytes: Uint8Array,
  takesPhotos: boolean,
): { files: { name: string; bytes: Uint8Array }[]; leftOut: Selection['leftOut'] } {
  const { taken, leftOut } = selectFiles([...unzip(bytes, () => false).keys()], takesPhotos)
  keepWithin('files', taken.length)
  const wanted = new Set(taken)
  const members = unzip(bytes, (name) => wanted.has(name))
  // A repository's download has everything in one folder, whose name changes with each version.
  const [top = ''] = /^[^/]+\//.exec(taken[0] ?? '') ?? []
  const start = taken.every((path) => path.startsWith(top)) ? top.length : 0
  return { files: taken.map((path) => ({ name: path.slice(start), bytes: members.get(path) as Buffer })), leftOut }
}

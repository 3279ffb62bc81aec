// The text, CSV and JSON of DiscordChatExporter, and the files of Discord's own data package and API.
import { findSeparator, readCsv } from '../records/csv'
import { readJson } from '../records/json'
import { field, textAt, type Value } from '../records/tree'
import { type Post, postsIn, type Thread } from './post'

/** How many lines down a table's header is looked for. */
const HEADER_REACH = 5
const TEXT_PREAMBLE = /^={20,}\n(?:Guild|Server): .*\nChannel: (.*)/
/** "[3/8/2024 1:52 PM] reedcutter (pinned)". */
const TEXT_OPENING = /^\[(?<written>[^\]]{0,30}\d:\d\d[^\]]{0,12})\] (?<author>.{1,100}?)(?: \(pinned\))?$/
/** "reedcutter — 3/8/2024 1:52 PM", as text that is copied from the app has it. */
const COPIED_OPENING =
  /^(?<author>\S.{0,60}?) — (?<written>(?:[\d./-]{6,10},?|\p{L}+ (?:at|um)) \d\d?:\d\d(?:\s?[AP]M| Uhr)?)$/u
const TEXT_POSTAMBLE = /\n={20,}\nExported [^\n]*\n={20,}\s*$/
/** A column's name, whatever its case and spacing. */
function keyOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z]/g, '')
}

/** A table of rulings may have a date and an author too, but none of a chat's other columns. */
function isCsvHeader(line: string): boolean {
  const names = line.split(/[,;\t|]/).map(keyOf)
  const has = (...any: string[]): boolean => any.some((name) => names.includes(name))
  return has('content', 'contents') && has('date', 'timestamp') && has('authorid', 'attachments', 'reactions')
}

export function isDiscord(head: string): boolean {
  const hasKeys = (...keys: string[]): boolean => keys.every((key) => new RegExp(`"${key}"\\s*:`, 'i').test(head))
  const isJson =
    /^[[{]/.test(head) &&
    !hasKeys('question') &&
    (hasKeys('guild', 'channel', 'messages') ||
      hasKeys('id', 'timestamp', 'contents?', 'attachments') ||
      hasKeys('channel_id', 'timestamp', 'content', 'author'))
  return (
    isJson ||
    COPIED_OPENING.test(head.split('\n', 1)[0] ?? '') ||
    TEXT_PREAMBLE.test(head) ||
    head.split('\n', HEADER_REACH).some(isCsvHeader)
  )
}

export function readDiscord(text: string): Thread {
  const head = text.trimStart()
  if (/^[[{]/.test(head)) return fromJson(readJson(text).roots)
  if (COPIED_OPENING.test(head.split('\n', 1)[0] ?? '')) return { title: '', posts: postsIn(text, COPIED_OPENING) }
  const [, title] = TEXT_PREAMBLE.exec(head) ?? []
  if (title === undefined) return { title: '', posts: fromCsv(text) }
  const posts = postsIn(text.replace(TEXT_POSTAMBLE, ''), TEXT_OPENING)
  return { title, posts: posts.map((post) => ({ ...post, text: post.text.replace(/\n\{Reactions\}\n.*/, '') })) }
}

function fromCsv(text: string): Post[] {
  const separator = findSeparator(text, true) ?? ','
  const { header, rows } = readCsv(text, separator)
  return rows.map(({ line, cells }) => {
    const cell = (...names: string[]): string => cells[header.findIndex((name) => names.includes(keyOf(name)))] ?? ''
    const text = [cell('content', 'contents'), cell('attachments')].join('\n')
    return { line, author: cell('author'), written: cell('date', 'timestamp'), text }
  })
}

function fromJson(roots: Value[]): Thread {
  const [root] = roots
  const list = field(root, 'messages') ?? root
  const posts = (list?.kind === 'list' ? list.items : roots).map((message): Post => {
    const attachments = field(message, 'attachments')
    const files = attachments?.kind === 'list' ? attachments.items.map((file) => textAt(file, 'url')) : []
    const words = textAt(message, 'content') || textAt(message, 'Contents')
    return {
      line: message.line,
      id: textAt(message, 'id') || undefined,
      author:
        ['nickname', 'global_name', 'name', 'username'].map((key) => textAt(message, 'author', key)).find(Boolean) ??
        '',
      written: textAt(message, 'timestamp') || textAt(message, 'Timestamp'),
      text: [words, textAt(message, 'Attachments'), ...files].join('\n'),
    }
  })
  // The API gives the newest message first.
  const isNewestFirst = (posts[0]?.written ?? '') > (posts.at(-1)?.written ?? '')
  return { title: textAt(root, 'channel', 'name'), posts: isNewestFirst ? posts.reverse() : posts }
}

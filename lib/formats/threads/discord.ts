// The text, CSV and JSON of DiscordChatExporter, and the files of Discord's own data package and API.
import { findSeparator, readCsv } from '../records/csv'
import { readJson } from '../records/json'
import { field, textAt, type Value } from '../records/tree'
import { type Post, postsIn, type Thread } from './post'

const TEXT_PREAMBLE = /^={20,}\n(?:Guild|Server): .*\nChannel: (.*)/
/** "[3/8/2024 1:52 PM] reedcutter (pinned)". */
const TEXT_OPENING = /^\[([^\]]{0,30}\d:\d\d[^\]]{0,12})\] (.{1,100}?)(?: \(pinned\))?$/
const TEXT_POSTAMBLE = /\n={20,}\nExported [^\n]*\n={20,}\s*$/
const CSV_HEADER =
  /^(?:"?(?:AuthorID|ID)"?[,;\t])?"?(?:Author"?[,;\t]"?Date|Timestamp)"?[,;\t]"?Contents?"?[,;\t]"?Attachments\b/m

export function isDiscord(head: string): boolean {
  const hasKeys = (...keys: string[]): boolean => keys.every((key) => new RegExp(`"${key}"\\s*:`, 'i').test(head))
  const isJson =
    /^[[{]/.test(head) &&
    !hasKeys('question') &&
    (hasKeys('guild', 'channel', 'messages') ||
      hasKeys('id', 'timestamp', 'contents?', 'attachments') ||
      hasKeys('channel_id', 'timestamp', 'content', 'author'))
  return isJson || TEXT_PREAMBLE.test(head) || CSV_HEADER.test(head.slice(0, 300))
}

export function readDiscord(text: string): Thread {
  const head = text.trimStart()
  if (/^[[{]/.test(head)) return fromJson(readJson(text).roots)
  const [, title] = TEXT_PREAMBLE.exec(head) ?? []
  if (title === undefined) return { title: '', posts: fromCsv(text) }
  const posts = postsIn(text.replace(TEXT_POSTAMBLE, ''), TEXT_OPENING)
  return { title, posts: posts.map((post) => ({ ...post, text: post.text.replace(/\n\{Reactions\}\n.*/, '') })) }
}

function fromCsv(text: string): Post[] {
  const separator = findSeparator(text, true) ?? ','
  const { header, rows } = readCsv(text, separator)
  return rows.map(({ line, cells }) => {
    const cell = (name: RegExp): string => cells[header.findIndex((column) => name.test(column))] ?? ''
    const text = [cell(/^Contents?$/), cell(/^Attachments$/)].join('\n')
    return { line, author: cell(/^Author$/), written: cell(/^(Date|Timestamp)$/), text }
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

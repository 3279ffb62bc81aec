import { createHash } from 'node:crypto'
import { type DateOrder, isDate } from '../../domain/dates/read-date'
import { readDates } from '../../domain/imports/dates'
import { keepWithin } from '../../domain/imports/limits'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { oneLine, shorten } from '../../domain/text'
import type { Archive, ArchivedMessage } from '../mail/archive'
import { momentOf, splitTime } from '../mail/time'
import type { Post, Thread } from './post'

/**
 * Gives a thread's posts as messages, each a reply to the one before. The original of each is a plain message with its
 * author, time and words, so that it can be redacted as mail is. It is refused if its dates could be read in two ways.
 */
export function asMessages({ title, posts: all }: Thread, postedOn: string, order?: DateOrder): Archive {
  keepWithin('messages', all.length)
  // A chat's own notices, such as "Bo joined", have no author.
  const hasAuthors = all.some(({ author }) => author)
  const isSaid = ({ author, text }: Post): boolean => text.trim() !== '' && (author !== '' || !hasAuthors)
  const posts = all.filter(isSaid)
  const moments = momentsOf(posts, order)
  const subject = shorten(oneLine(title), 1000)
  const seen = new Map<string, number>()
  let previous: string | undefined

  const messages = posts.map(({ line, id, text, ...post }, index): ArchivedMessage => {
    const author = shorten(oneLine(post.author), 200)
    const sentAt = moments[index] ?? null
    const body = text.trim()
    // The same post has the same id in a later export. Someone can say "Yes" twice in a minute.
    const content = [author, sentAt, body].join('\n')
    const nth = seen.set(content, (seen.get(content) ?? 0) + 1).get(content)
    const messageId = `${id ?? createHash('sha256').update(`${nth}\n${content}`).digest('hex').slice(0, 32)}@post.invalid`
    const answers = previous ? [previous] : []
    previous = messageId
    const headers: [string, string][] = [
      ['From', `"${author.replace(/["\\]/g, '')}" <>`],
      ['Date', sentAt ? new Date(sentAt).toUTCString() : ''],
      ['Subject', subject],
      ['Message-ID', `<${oneLine(messageId)}>`],
      ['Content-Type', 'text/plain; charset=utf-8'],
    ]
    const original = Buffer.from(`${headers.map((header) => header.join(': ')).join('\n')}\n\n${body}\n`)
    const held = { line, member: '', original, postedOn, headers, attachments: [], html: '' }
    return { ...held, messageId, answers, subject, author, address: '', sentAt, body }
  })

  const undated = messages.filter(({ sentAt }) => !sentAt)
  return {
    messages,
    skipped: all.flatMap((post) =>
      isSaid(post) ? [] : { line: post.line, reason: msg('mail.noticeOrNoWords'), text: post.text.trim() },
    ),
    warnings: undated[0]
      ? [{ line: undated[0].line, message: msg('mail.postsWithNoDate', { count: undated.length }) }]
      : [],
  }
}

function momentsOf(posts: Post[], order: DateOrder | undefined): (string | null)[] {
  const times = posts.map(({ line, written }) => ({ line, ...splitTime(written) }))
  const dated = times.filter(({ day }) => isDate(day))
  const read = readDates(
    dated.map(({ line, day }) => ({ line, text: day })),
    order,
  )
  if ('problem' in read) throw new Refusal('invalid', read.problem)
  const days = new Map(dated.map((time, index) => [time, read.dates[index]]))
  return times.map((time) => momentOf(days.get(time) ?? null, time.ms))
}

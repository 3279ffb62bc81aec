import { expect, test } from 'vitest'
import { joinParts } from '@/lib/domain/evidence/item'
import { readArchive } from '@/lib/formats/mail/archive'
import { separate } from '@/lib/formats/mail/own-words'
import { openText } from '@/lib/formats/open-file'
import { asMessages } from '@/lib/formats/threads/as-messages'
import { threadKindOf } from '@/lib/formats/threads/read-thread'
import { mbox, message } from '../support/mail'

const POSTS = [
  ['Ida', '2024-03-18T13:52:00.000Z', 'Can it crack?'],
  ['Bo', '2024-03-18T13:55:00.000Z', 'Only when wet.'],
]
const each = (write, between = '\n') =>
  POSTS.map(([author, at, text]) => write(author, at, text, at.slice(14, 16))).join(between)
const ownWords = (body) => joinParts(separate(body).filter(({ kind }) => kind === 'own'))
const read = (text, order) => asMessages(threadKindOf(text).read(text), 'Chat', order).messages
const RULE = '='.repeat(62)
const snowflake = (at) => BigInt(Date.parse(at) - Date.UTC(2015, 0)) << 22n

test.each([
  [
    'WhatsApp on Android',
    `3/18/24, 1:50\u202fPM - Messages are encrypted.\n${each((author, _, text, minute) => `3/18/24, 1:${minute}\u202fPM - ${author}: ${text}`)}`,
  ],
  [
    'WhatsApp in German',
    `18.03.24, 1:50 nachm. - Bo hat den Betreff zu "Regeln: neu" geändert\n${each((author, _, text, minute) => `18.03.24, 1:${minute} nachm. - ${author}: ${text}`)}`,
  ],
  ['Discord as it is copied', each((author, _, text, minute) => `${author} — 03/18/2024 1:${minute} PM\n${text}`)],
  ['WhatsApp on iOS', each((author, _, text, minute) => `\u200e[18.03.24, 13:${minute}:00] ${author}: ${text}`)],
  [
    'Discord as text',
    `${RULE}\nGuild: Kiln\nChannel: rules\n${RULE}\n\n${each((author, _, text, minute) => `[18-Mar-24 01:${minute} PM] ${author}\n${text}\n\n{Reactions}\n👍\n`)}\n${RULE}\nExported 2 message(s)\n${RULE}\n`,
  ],
  [
    'Discord as CSV',
    `AuthorID;Author;Date;Content;Attachments;Reactions\n${each((author, _, text, minute) => `1;${author};2024-03-18T14:${minute}:00.0000000+01:00;${text};;`)}`,
  ],
  [
    'Discord as CSV that was sorted and renamed',
    `date, content, author id, author\n${each((author, at, text) => [at, text, 1, author].join(', '))}`,
  ],
  [
    'Discord as JSON',
    JSON.stringify({
      guild: {},
      channel: { name: 'rules' },
      messages: POSTS.map(([name, timestamp, content], id) => ({
        id: `${id + 1}`,
        timestamp,
        content,
        author: { name },
      })),
    }),
  ],
  [
    'Discord as a page',
    `<html>${each((author, at, text) => `<div class="chatlog__message-group"><div data-message-id="${snowflake(at)}"><span class=chatlog__author>${author}</span><div class="chatlog__content chatlog__markdown">${text}</div></div></div>`)}`,
  ],
  [
    'Discourse with no scripts',
    `<html><body><noscript>${each((author, at, text) => `<div class='topic-body crawler-post'><span class="creator"><a>${author}</a></span><time datetime='${at}' class='post-time'>March</time><div class='post'><aside class="quote"><div>Cy:</div><blockquote>Hm.</blockquote></aside><p>${text}</p></div></div>`)}</noscript>`,
  ],
  [
    'Discourse as it is drawn',
    `<html>${each((author, at, text) => `<div class="topic-body clearfix"><span class="first username"><a>${author}</a></span><span class="relative-date" data-time="${Date.parse(at)}">1y</span><div class="cooked"><p>${text}</p></div></div>`)}`,
  ],
  [
    'Discourse as JSON',
    JSON.stringify({
      post_stream: {
        posts: POSTS.map(([username, at, text]) => ({ username, created_at: at, cooked: `<p>${text}</p>` })),
      },
    }),
  ],
  [
    'phpBB 3',
    `<html>${each((author, _, text, minute) => `<div class="post"><div class="postbody"><p class="author">by <strong><a class="username">${author}</a></strong> » Mon Mar 18, 2024 1:${minute} pm</p><div class="content">${text}</div><div class="signature">My pots</div></div></div>`)}`,
  ],
  [
    'phpBB 2',
    `<html><table>${each((author, _, text, minute) => `<tr><td><span class="name"><b>${author}</b></span><span class="postdetails">Joined: 01 Jan 2003</span><td><span class="postdetails">Posted: Mon Mar 18, 2024 1:${minute} pm</span><span class="postbody">${text}</span><span class="postbody">My pots</span>`)}</table>`,
  ],
])('%s is a thread with authors and dates, and never a FAQ', (_, text) => {
  const messages = read(text)
  expect(messages.map(({ author, sentAt, body }) => [author, sentAt, ownWords(body)])).toEqual(POSTS)
  expect(messages[1].answers).toEqual([messages[0].messageId])
  expect(() => openText(text)).toThrow('a chat or a forum thread')
})

test('a chat’s dates are asked about where they could be either, and a repeated word is two messages', () => {
  const chat = '03/04/2024, 13:52 - Ida: Yes\n03/04/2024, 13:52 - Ida: Yes'
  expect(() => read(chat)).toThrow('ambiguous')
  const messages = read(chat, 'dmy')
  expect([messages[0].sentAt, new Set(messages.map(({ messageId }) => messageId)).size]).toEqual([
    '2024-04-03T13:52:00.000Z',
    2,
  ])
})

const only = async (text) => (await readArchive(Buffer.from(text))).messages[0]

test.each([
  ['7 MAR 2011 11:00:00 +0100', '2011-03-07T10:00:00.000Z', undefined],
  ['MON, 7 MAR 2011 21:00:00 AEDT', '2011-03-07T10:00:00.000Z', undefined],
  ['Mon, 7 Mar 2011 11:00:00 GMT+1', '2011-03-07T10:00:00.000Z', undefined],
  ['Mon, 7 Mar 111 10:00:00 -0000', '2011-03-07T10:00:00.000Z', undefined],
  ['Mon, 7 Mar 2011 10:00:00 IST', '2011-03-07T10:00:00.000Z', 'mail.unknownZone'],
])('a message dated “%s” was sent at %s', async (date, sentAt, doubt) => {
  const { messages, warnings } = await readArchive(Buffer.from(message({ headers: { Date: date } })))
  expect([messages[0].sentAt, warnings?.[0].message.code]).toEqual([sentAt, doubt])
})

test.each([
  [{ 'X-Original-From': 'Ida Töpfer <ida@kiln.example>' }, 'ida@kiln.example'],
  [{ 'X-Original-Sender': 'ida@kiln.example' }, 'ida@kiln.example'],
  [{ 'Reply-To': 'Ida Töpfer <ida@kiln.example>' }, 'ida@kiln.example'],
  [{}, ''],
])('a Google Groups message with %j belongs to its sender', async (headers, address) => {
  const from = `"'Ida Töpfer' via Potters" <potters@googlegroups.com>`
  expect(await only(message({ from, headers }))).toMatchObject({ author: 'Ida Töpfer', address })
})

test('“>From” is an escape in a mailbox, and a quote in a message of its own', async () => {
  const text = message({ body: '>From the rules, no.\n\nYes.' })
  expect([ownWords((await only(mbox(text))).body), ownWords((await only(text)).body)]).toEqual([
    'From the rules, no.\n\nYes.',
    'Yes.',
  ])
})

test.each([
  'De: Bo\nEnviada em: segunda-feira\nPara: Ida\nAssunto: Potes\n\nCan it?',
  'Från: Bo\nSkickat: den 7 mars\nTill: Ida\nÄmne: Krukor\n\nCan it?',
  'От: Bo\nОтправлено: 7 марта\nКому: Ida\nТема: Горшки\n\nCan it?',
  '差出人: Bo\n送信日時: 2011年3月7日\n宛先: Ida\n件名: 壺\n\nCan it?',
  'On 7 March 2011 at 09:00, Bo Vang spake thusly:\n> Can it?',
  'W dniu 7.03.2011 o 09:00, Bo pisze:\n> Can it?',
  'Bo Vang said:\n> Can it?',
])('the sender’s own words end before %j', (copy) => {
  expect(ownWords(`Yes.\n\n${copy}`)).toBe('Yes.')
})

test('a post has no signature', () => {
  expect(separate('The modifier is\n--\nminus two', true).map(({ kind }) => kind)).toEqual(['own'])
})

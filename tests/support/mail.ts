import { gzipSync } from 'node:zlib'

const DAY = 86_400_000
const START = Date.parse('2011-03-07T10:00:00Z')

/** One message. A header that is null is left out. `day` counts from a Monday in March 2011. */
export function message({
  id = 'm1',
  from = 'Ida Töpfer <ida@kiln.example>',
  subject = 'Cracked pots',
  day = 0,
  body = 'Hello.',
  headers = {},
}) {
  const all = {
    From: from,
    Date: new Date(START + day * DAY).toUTCString(),
    Subject: subject,
    'Message-ID': id && `<${id}@kiln.example>`,
    'Content-Type': 'text/plain; charset=utf-8',
    ...headers,
  }
  const lines = Object.entries(all).flatMap(([name, value]) => (value === null ? [] : `${name}: ${value}`))
  return `${lines.join('\n')}\n\n${body}\n`
}

export const reply = (to, fields) =>
  message({
    subject: 'Re: Cracked pots',
    ...fields,
    headers: { 'In-Reply-To': `<${to}@kiln.example>`, ...fields.headers },
  })

export const ENVELOPE = 'From list@kiln.example Mon Mar  7 10:00:00 2011\n'

export const mbox = (...messages) => messages.map((text) => `${ENVELOPE}${text}\n`).join('')

export const gzip = (text) => gzipSync(Buffer.from(text))

export function withAttachment(fields, name, bytes, type = 'application/octet-stream') {
  const body = [
    '--cut\nContent-Type: text/plain; charset=utf-8\n',
    fields.body ?? 'See the attachment.',
    `--cut\nContent-Type: ${type}\nContent-Disposition: attachment; filename="${name}"\nContent-Transfer-Encoding: base64\n`,
    Buffer.from(bytes).toString('base64').replace(/.{76}/g, '$&\n'),
    '--cut--',
  ].join('\n')
  return message({ ...fields, body, headers: { ...fields.headers, 'Content-Type': 'multipart/mixed; boundary="cut"' } })
}

const OTTO = 'Otto Brenner <otto@kiln.example>'

/** A question, a first answer that its author later takes back, and a ruling. Every private word starts with "ZZ". */
export const THREAD = mbox(
  message({
    body: 'Hi all\n\nZZopening. Does a pot that cracks in the last firing still score its glaze?\n\nRegards\nIda\n-- \nZZsignature',
  }),
  reply('m1', {
    id: 'm2',
    from: OTTO,
    day: 1,
    body: '> Does a pot still score?\n\nIt scores nothing at all, I think. See Rulebook p. 12. ZZguess',
  }),
  reply('m2', {
    id: 'm3',
    day: 2,
    body: 'Glaze is scored before the pots are turned over (Rulebook pages 12 and 14).\n\nZZaside',
  }),
  reply('m3', {
    id: 'm4',
    from: OTTO,
    day: 3,
    body: 'Ruling: Yes. The glaze is scored, and only then is the pot discarded.\n\nZZclosing',
  }),
)

/** A list's years: threads of ten, each reply quoting the one before. */
export function archiveOf(count) {
  const words = (seed) =>
    Array.from({ length: 90 }, (_, at) => `word${(seed * 31 + at * 17) % 5000}${at % 12 === 11 ? '\n' : ''}`).join(' ')
  const messages = Array.from({ length: count }, (_, at) => {
    const fields = { id: `n${at}`, day: at / 10, from: `Potter ${at % 40} <p${at % 40}@kiln.example>` }
    const subject = `Topic ${Math.floor(at / 10)}`
    if (at % 10 === 0) return message({ ...fields, subject, body: words(at) })
    const body = `On Monday, a potter wrote:\n${words(at - 1).replace(/^/gm, '> ')}\n\n${words(at)}\n-- \nA potter`
    return reply(`n${at - 1}`, { ...fields, subject: `Re: ${subject}`, body })
  })
  return mbox(...messages)
}

import fc from 'fast-check'
import { zipSync } from 'fflate'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { joinParts } from '@/lib/domain/evidence/item'
import { say } from '@/lib/domain/messages/message'
import { readArchive } from '@/lib/formats/mail/archive'
import { recoverAnswers, separate } from '@/lib/formats/mail/own-words'
import { SEEDED } from '../support/arbitraries'
import { ENVELOPE, gzip, mbox, message, THREAD, withAttachment } from '../support/mail'

const read = (file) => readArchive(Buffer.from(file))
const only = async (file) => (await read(file)).messages[0]
const own = (parts) => joinParts(parts.filter(({ kind }) => kind === 'own'))
const gist = ({ messages }) =>
  messages.map(({ messageId, body, author, sentAt }) => ({ messageId, body, author, sentAt }))

describe('an archive', () => {
  const singles = THREAD.split(ENVELOPE).slice(1)
  test.each([
    ['with CRLF', () => THREAD.replaceAll('\n', '\r\n')],
    ['with CR', () => THREAD.replaceAll('\n', '\r')],
    ['with a byte order mark and blank lines first', () => `\ufeff\n\n${THREAD}`],
    ['as UTF-16', () => iconv.encode(THREAD, 'utf-16')],
    ['with Thunderbird’s separators', () => THREAD.replaceAll(ENVELOPE, 'From \n')],
    ['with Gmail’s separators', () => THREAD.replaceAll(ENVELOPE, 'From 1623@xxx Mon Mar 07 10:00:00 +0000 2011\n')],
    ['with no blank line before a separator', () => THREAD.replaceAll(`\n${ENVELOPE}`, ENVELOPE)],
    ['gzipped', () => gzip(THREAD)],
    ['gzipped twice', () => gzip(gzip(THREAD))],
    [
      'as a zipped Maildir',
      () =>
        zipSync({
          '__MACOSX/._x': Buffer.from('x'),
          ...Object.fromEntries(singles.map((text, at) => [`list/cur/${at}.host:2,S`, Buffer.from(text)])),
        }),
    ],
    [
      'as a zip of gzipped months',
      () => zipSync({ 'a.txt.gz': gzip(mbox(...singles.slice(0, 2))), 'b.txt.gz': gzip(mbox(...singles.slice(2))) }),
    ],
    [
      'as a MIME digest',
      () =>
        message({
          headers: { 'Content-Type': 'multipart/digest; boundary=d' },
          body: `${singles.map((text) => `--d\n\n${text}`).join('')}--d--`,
        }),
    ],
  ])('%s gives the same messages', async (_, make) => {
    const clean = gist(await read(THREAD))
    expect(clean).toHaveLength(4)
    expect(gist(await read(make()))).toEqual(clean)
  })

  test('its messages’ originals add up to the file, byte for byte', async () => {
    const file = Buffer.from(THREAD.replaceAll('\n', '\r\n'), 'latin1')
    expect(Buffer.concat((await read(file)).messages.map(({ original }) => original))).toEqual(file)
  })

  test('“From ” in a body opens no message, escaped or not', async () => {
    const body = 'One.\n\nFrom Monday on: no.\nFrom: the rules\n\n>From here too.\n\n>Quoted\n>From the start'
    const { messages } = await read(mbox(message({ body })))
    expect(messages.map((found) => found.body)).toEqual([body.replace('>From here', 'From here')])
  })

  test('a broken message or member is reported with its place, and the rest are read', async () => {
    const nested = Array.from(
      { length: 80 },
      (_, at) => `Content-Type: multipart/mixed; boundary=b${at}\n\n--b${at}\n`,
    ).join('')
    const file = mbox(
      message({}),
      '\0\x01 not a header\n',
      `Subject: Deep\nFrom: a@kiln.example\n${nested}`,
      message({ id: 'm2' }),
    )
    const { messages, skipped } = await read(
      zipSync({ 'a.mbox': Buffer.from(file), 'b.gz': gzip(THREAD).subarray(0, 40), 'c.txt': Buffer.from('Hi') }),
    )
    expect(messages.map(({ messageId }) => messageId)).toEqual(['m1@kiln.example', 'm2@kiln.example'])
    expect(skipped.map(({ line, reason }) => [line, say(reason).slice(0, 18)])).toEqual([
      [10, 'A broken message. '],
      [13, 'A broken message. '],
      [1, 'A damaged gzip fil'],
      [1, 'A file that is not'],
    ])
  })

  test('what is not mail is left to the other readers, and what is too much is refused', async () => {
    expect(await read('From the rulebook\n\nQ: A?\nA: No.')).toBeNull()
    expect(await read('Subject: Firing\nDate: 2011\n\nQ: A?\nA: No.')).toBeNull()
    await expect(read(gzip(Buffer.alloc(101 * 1024 * 1024)))).rejects.toThrow('more than 100 MB')
    await expect(read(`${ENVELOPE}\n`.repeat(20_001))).rejects.toThrow('more than 20,000 messages')
  })

  test('no damage to one message takes another with it', async () => {
    const victim = withAttachment({ id: 'v' }, 'a.bin', 'bytes')
    await fc.assert(
      fc.asyncProperty(
        fc.nat(victim.length),
        fc.nat(60),
        fc.string({ unit: 'binary-ascii' }),
        async (at, cut, noise) => {
          const { messages } = await read(
            mbox(message({}), `${victim.slice(0, at)}${noise}${victim.slice(at + cut)}\n`, message({ id: 'm2' })),
          )
          expect([messages[0], messages.at(-1)].map(({ messageId, body }) => [messageId, body])).toEqual([
            ['m1@kiln.example', 'Hello.'],
            ['m2@kiln.example', 'Hello.'],
          ])
        },
      ),
      SEEDED,
    )
  })
})

describe('a message', () => {
  const WORDS = 'Töpfe – „heiß“…'
  test.each([
    ['utf-8', 'utf-8'],
    ['windows-1252', 'iso-8859-1'],
    ['windows-1252', 'x-unknown'],
    ['windows-1252', null],
    ['utf-8', null],
    ['macintosh', 'macintosh'],
    ['utf-7', 'utf-7'],
  ])('in %s, labelled %s, is read right', async (encoding, label) => {
    const head = message({
      from: 'a@kiln.example',
      body: '',
      headers: { 'Content-Type': label && `text/plain; charset=${label}` },
    }).slice(0, -1)
    expect((await only(Buffer.concat([Buffer.from(head), iconv.encode(WORDS, encoding)]))).body).toBe(WORDS)
  })

  test('is read as its label says, even where that is wrong', async () => {
    const mail = message({ body: 'Töpfe', headers: { 'Content-Type': 'text/plain; charset=iso-8859-1' } })
    expect((await only(mail)).body).toBe('TÃ¶pfe')
  })

  test.each([
    ['Mon, 7 Mar 2011 11:00:00 +0100 (CET)', '2011-03-07T10:00:00.000Z'],
    ['Mon, 07 Mar 11 11:00 MEZ', '2011-03-07T10:00:00.000Z'],
    ['Mon, 7 Mar 2011 05:00:00 EST', '2011-03-07T10:00:00.000Z'],
    ['Mon Mar  7 10:00:00 2011', '2011-03-07T10:00:00.000Z'],
    ['Mo, 7 Mär 2011 11:00:00 +0100', '2011-03-07T10:00:00.000Z'],
    ['soon', null],
  ])('dated “%s” was sent at %s', async (date, sentAt) => {
    expect((await only(message({ headers: { Date: date } }))).sentAt).toBe(sentAt)
  })

  test.each([
    'ida at kiln.example (=?ISO-8859-1?Q?Ida_T=F6pfer?=)',
    '"Ida Töpfer" <IDA@kiln.example>',
    'ida@kiln.example (Ida Töpfer)',
    'Ida Töpfer via Potters <ida@kiln.example>',
  ])('from %s names its sender', async (from) => {
    expect(await only(message({ from }))).toMatchObject({ author: 'Ida Töpfer', address: 'ida@kiln.example' })
  })

  test('in HTML alone becomes text, with its quotes marked and nothing that loads or runs', async () => {
    const body =
      '<style>p{}</style><div>Yes &amp; <a href="https://kiln.example/a">no</a><script>x()</script><img src="https://kiln.example/p.gif"></div><blockquote>Asked<br>twice</blockquote>Done'
    const html = await only(message({ body, headers: { 'Content-Type': 'text/html' } }))
    expect(html.body).toBe('Yes & no <https://kiln.example/a>\n\n> Asked\n> twice\n\nDone')
  })

  test('in enriched text, with a uuencoded file, gives both', async () => {
    const body = '<bold>Yes</bold> <<5\n\nbegin 644 a.txt\n$4&]T<P``\n`\nend'
    const { body: text, attachments } = await only(message({ body, headers: { 'Content-Type': 'text/enriched' } }))
    expect([text, attachments.map(({ name, bytes }) => [name, String(bytes)])]).toEqual(['Yes <5', [['a.txt', 'Pots']]])
  })

  test('whose boundary never comes keeps its text', async () => {
    expect((await only(message({ headers: { 'Content-Type': 'multipart/mixed; boundary=x' } }))).body).toBe('Hello.')
  })
})

describe('a sender’s own words', () => {
  const HEADERS = 'From: Ida\nSent: Monday\nTo: list\nSubject: Pots\n\n'
  test.each([
    ['between quotes', '> One?\nYes.\n> Two?\n\nNo.', 'Yes.\n\nNo.'],
    [
      'above an attribution that wraps',
      'Yes.\nOn Mon, 7 Mar 2011 at 10:00, Ida Töpfer\n<ida@kiln.example> wrote:\n\n> One?',
      'Yes.',
    ],
    ['above a lone “wrote:”', 'Yes.\n\nOn 7 March 2011, Ida <ida@kiln.example>\nwrote:\n> One?', 'Yes.'],
    ['that start like an attribution', 'On page 12 it is clear.\nIda wrote:\n> One?', 'On page 12 it is clear.'],
    ['below a French attribution', 'Le 7 mars 2011, Ida a écrit :\n> Un?\n\nOui.', 'Oui.'],
    ['below Gmail’s old attribution', '2011/3/7 Ida <ida@kiln.example>\n> One?\n\nYes.', 'Yes.'],
    ['that introduce a quote', 'As I wrote before, the book says:\n> Three pots.', 'As I wrote before, the book says:'],
    [
      'around a quote that wrapped',
      '> This quoted line was so very long that the mailer had to wrap its last\nwords\n> and went on.\n\nYes.',
      'Yes.',
    ],
    ['above Outlook’s copy', `Yes.\n\n________________________________\n${HEADERS}One?`, 'Yes.'],
    [
      'between the quotes of Outlook’s copy',
      `-----Original Message-----\n${HEADERS}> One?\nYes.\n> Two?\nNo.`,
      'Yes.\n\nNo.',
    ],
    ['above a copy with only an attribution', 'Yes.\n\nOn 7 March 2011 at 10:00, Ida wrote:\nOne?', 'Yes.'],
    ['after a signature and a quote', 'See below.\n-- \nOtto\n> One?\nYes.', 'See below.\n\nYes.'],
    ['above a signature whose mark has more spaces', 'Yes.\n--  \nOtto', 'Yes.'],
    [
      'of one word between long quotes',
      `> ${'Does it crack '.repeat(5)}then\nyes\n> ${'and is it sold '.repeat(5)}too\nno\n> thanks`,
      'yes\n\nno',
    ],
    [
      'between dividers',
      'Two cases.\n--\nIn the first it is kept.\n--\nIn the second it is not.',
      'Two cases.\n--\nIn the first it is kept.\n--\nIn the second it is not.',
    ],
    ['in a postscript', 'Yes.\n-- \nOtto\n\nPS: see page 4.', 'Yes.\n\nPS: see page 4.'],
    ['that start with a sum', 'Heat:\n>5 cracks', 'Heat:\n>5 cracks'],
    [
      'below AOL’s quote',
      'In a message dated 3/7/2011 9:00 AM,\nida@kiln.example writes:\n\n<< One?\nTwo? >>\n\nYes.',
      'Yes.',
    ],
    ['below a quote that has no marks', 'On 7 March 2011 at 10:00, Ida wrote:\nOne?\n\nYes.', 'One?\n\nYes.'],
    [
      'above Notes’ copy',
      'Yes.\n\nIda <ida@kiln.example>\n07.03.2011 09:00\n\nTo\nlist\ncc\n\nSubject\nPots\n\nOne?',
      'Yes.',
    ],
    ['above GroupWise’s copy', 'Yes.\n\n>>> Ida <ida@kiln.example> 03/07/11 9:00 AM >>>\nOne?', 'Yes.'],
    ['above Yahoo’s copy', 'Yes.\n\nIda <ida@kiln.example> wrote:\nOne?', 'Yes.'],
    ['above GMX’s copy', 'Ja.\n\nGesendet: Montag\nVon: Ida\nAn: Liste\nBetreff: Töpfe\nEins?', 'Ja.'],
    [
      'above an office’s card and notice',
      'Ja.\n\nFreundliche Grüsse\nOtto\nOfen AG\nTel. 000 00 00\n\nDiese E-Mail ist\nvertraulich.',
      'Ja.\n\nFreundliche Grüsse\nOtto',
    ],
    ['above an advert', `Yes.\n${'_'.repeat(40)}\nChat with MSN today`, 'Yes.'],
    [
      'inside PGP’s armour',
      '-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA1\n\nYes.\n-----BEGIN PGP SIGNATURE-----\n\nabc\n-----END PGP SIGNATURE-----',
      'Yes.',
    ],
    ['above a phone’s signature', 'Yes.\n\nSent from my iPhone', 'Yes.'],
    [
      'on both sides of a rule',
      'Yes.\n--------------------\nAnd also this.',
      'Yes.\n--------------------\nAnd also this.',
    ],
    ['above Google’s footer', 'Yes.\n\n-- \nYou received this message because you are subscribed.', 'Yes.'],
    [
      'above Yahoo’s footer',
      'Yes.\n\n[Non-text portions of this message have been removed]\n\n------------------------------------\n\nYahoo! Groups Links\n<*> To visit',
      'Yes.',
    ],
    [
      'around a scrubbed part',
      'Yes.\n-------------- next part --------------\nA non-text attachment was scrubbed...\nName: a.png\nURL: <https://kiln.example/a>\n-------------- next part --------------\nAnd more.',
      'Yes.\n\nAnd more.',
    ],
    [
      'above what they forward',
      `From the designer.\n\n---------- Forwarded message ----------\n${HEADERS}It is so.`,
      'From the designer.',
    ],
  ])('are found %s', (_, body, expected) => {
    expect(own(separate(body))).toBe(expected)
  })

  test('are found inside an unmarked copy, by what the copied message says', () => {
    const parts = separate(
      `Answers below.\n\n-----Original Message-----\n${HEADERS}Can a cracked pot be\nsold at the market?\nNo.\nAnd is its glaze still scored?\n[OB] It is.`,
    )
    expect(
      own(recoverAnswers(parts, ['Can a cracked pot be sold at the market? And is its glaze still scored?'])),
    ).toBe('Answers below.\n\nNo.\n\n[OB] It is.')
    expect(own(recoverAnswers(parts, ['Something else altogether.']))).toMatch(
      /^Answers below.\n\nCan a cracked.*It is.$/s,
    )
    expect(
      own(recoverAnswers([{ kind: 'own', text: 'Yes.' }, ...parts.slice(1)], ['Something else altogether.'])),
    ).toBe('Yes.')
  })

  test('and the other parts together lose no word', () => {
    const line = fc.constantFrom(
      '',
      'Yes.',
      '> Q',
      '-- ',
      'Ida wrote:',
      '-----Original Message-----',
      'From: Ida',
      'To: x',
      'Sent: y',
      '_'.repeat(30),
      'To unsubscribe',
    )
    fc.assert(
      fc.property(fc.array(line, { maxLength: 20 }), (lines) => {
        expect(joinParts(separate(lines.join('\n'))).replace(/\s/g, '')).toBe(lines.join('').replace(/\s/g, ''))
      }),
      SEEDED,
    )
  })
})

import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { findCitations } from '@/lib/domain/citations/find'
import { replacePassage } from '@/lib/domain/council/passage'
import { citationWarnings } from '@/lib/domain/evidence/citation-warnings'
import { locate } from '@/lib/domain/evidence/pin'
import { suggest } from '@/lib/domain/evidence/suggest'
import { inReplyOrder, readSubject, thread } from '@/lib/domain/evidence/threads'
import { mentionedIn } from '@/lib/domain/inbox'
import { blankOut, nameFinder, termsFor } from '@/lib/domain/redaction/find-names'
import { EMPTY_REGISTER } from '@/lib/domain/register/items'
import { applyEdit } from '@/lib/domain/register/lookup'
import { fromMarkdown } from '@/lib/domain/richtext/from-markdown'
import { blankWording } from '@/lib/domain/rulings/content'
import { readPreset } from '@/lib/formats/preset'

const preset = readPreset(readFileSync('presets/whfb-6.yaml', 'utf8'))
const base = applyEdit(EMPTY_REGISTER, preset.register)
const other = {
  ...base.publications.get('rulebook'),
  id: 'later',
  name: 'Later Guide',
  aliases: [],
  game: 'Warhammer 8th edition',
}
const register = applyEdit(base, {
  publications: [other, { ...other, id: 'same', name: 'Same Guide', game: 'Warhammer 6th edition' }],
})

describe('threading', () => {
  const mail = (id, subject, day, ...answers) => {
    const { key, isReply } = readSubject(subject)
    return { id, subject: key, isReply, answers, sentAt: new Date(day * 86_400_000).toISOString() }
  }
  test.each([
    ['headers, whatever the subject', [mail('a', 'One', 0), mail('b', 'Two', 1, 'a')], ['ab']],
    ['a missing message that both answer', [mail('a', 'One', 0, 'x'), mail('b', 'Two', 1, 'x')], ['ab']],
    ['a reply’s subject', [mail('a', '[pots] One  two', 0), mail('b', 'AW: Re[2]: [pots] one two', 9)], ['ab']],
    ['its subject where its headers lead nowhere', [mail('a', 'One', 0), mail('b', 'One', 1, 'x')], ['ab']],
    [
      'the latest thread of that subject',
      [mail('a', 'One', 0), mail('b', 'One', 30), mail('c', 'Re: One', 31)],
      ['a', 'bc'],
    ],
    ['a clock that is a little behind', [mail('a', 'Re: One', 0), mail('b', 'One', 0.1)], ['ab']],
    [
      'a zone that puts two replies first',
      [mail('a', 'Re: One', 0), mail('b', '*** SPAM *** Re: One', 0.01), mail('c', 'One', 0.1)],
      ['abc'],
    ],
    ['no subject from years before', [mail('a', 'One', 0), mail('b', 'Re: One', 800)], ['a', 'b']],
    ['no empty subject', [mail('a', '', 0), mail('b', 'Re:', 1)], ['a', 'b']],
    ['headers that go round in a circle', [mail('a', 'One', 0, 'b'), mail('b', 'One', 1, 'a', 'b')], ['ab']],
  ])('goes by %s', (_, messages, expected) => {
    expect(thread(messages).map((members) => members.map(({ id }) => id).join(''))).toEqual(expected)
  })

  test('a reply never stands before what it answers', () => {
    expect(
      inReplyOrder([mail('c', '', 0, 'a', 'b'), mail('a', '', 1, 'c'), mail('b', '', 2, 'a'), mail('d', '', 3)]).map(
        ({ id }) => id,
      ),
    ).toEqual([...'abcd'])
  })
})

test.each([
  ['See Rulebook p. 52, and Regelbuch S. 52 und 127.', ['Rulebook pages 52, 127']],
  ['It is on page 44 of the rulebook. Page 45 adds to it.', ['Rulebook pages 44–45']],
  ['Steht im WD258 auf S. 39.', ['White Dwarf 258 page 39']],
  [
    'The Skaven army\nbook (p30) and Chronicles 2004',
    ['Warhammer Armies: Skaven page 30', 'Warhammer Chronicles 2004'],
  ],
  [
    'See Siege Annual p. 3 at https://club.example/rulebook-9.',
    ['Siege Annual page 3', 'https://club.example/rulebook-9'],
  ],
  ['Rulebook p. 4, unlike the 7th edition rulebook p. 21', ['Rulebook page 4', 'Rulebook (7th edition) page 21']],
  ['Chronicles 2004 Q&A (page 117)\n\nRead on to page 27.', ['Warhammer Chronicles 2004 page 117']],
  [
    'The Skaven book p. 26, Annual 2002 and page 9 in the Annual',
    ['Warhammer Annual 2002 page 9', 'Warhammer Armies: Skaven page 26'],
  ],
  ['He rolled 6 on page-turning, rh.', []],
])('“%s” cites %j', (text, expected) => {
  expect(findCitations(register, [text])).toEqual(expected)
})

describe('suggestions', () => {
  const items = (...texts) =>
    texts.map((text, at) => ({
      id: `e${at}`,
      kind: 'mail',
      title: 'Re: [pots] Glaze',
      author: 'Ida Töpfer',
      text,
      translation: '',
      parts: null,
    }))
  const ASKED = 'Hi all\n\nMy pot cracked in the last firing, see p. 3. Does it score?\n\nRegards\nIda'

  test('take a short question with the sentence before it, and a labelled ruling over later chatter', () => {
    const thread = items(
      ASKED,
      'Thanks all.\nFazit: Nein, er zählt nicht.\nIda',
      'Fine by me, and see you all at the club on Thursday evening.',
    )
    expect(suggest(register, thread)).toMatchObject({
      question: 'My pot cracked in the last firing, see p. 3. Does it score?',
      conclusions: {
        0: {
          answer: 'Nein, er zählt nicht.',
          verdict: 'no',
          passage: { evidence: 'e1', start: 12, text: 'Fazit: Nein, er zählt nicht.' },
        },
      },
    })
  })

  test('pass over small talk, thanks and absence notices, and take the paragraph below a lone label', () => {
    const thread = items(
      'Did everyone get home all right?\n\nMust a cracked pot be taken out of the kiln before the glaze is scored?',
      'Ruling: it goes at once, as a cracked pot is no pot.',
      'To sum up, then:\n\nNo. The glaze is scored\nfirst.\n\nObjections by Friday.',
      'Super, thanks everyone! See you all on Friday at the club, I will bring cake.',
      'Summary: I am out of the office until August.',
    )
    const { question, conclusions } = suggest(register, thread)
    expect([question, ...conclusions.map(({ answer }) => answer)]).toEqual([
      'Must a cracked pot be taken out of the kiln before the glaze is scored?',
      'No. The glaze is scored first.',
      'It goes at once, as a cracked pot is no pot.',
    ])
  })

  test('fall back on the last answer that is more than assent, and on the subject', () => {
    const thread = items(
      'A pot cracked.',
      'It scores, since glaze is counted before\npots are turned over.',
      'Agreed, that is what I would have said as well, thanks.',
    )
    expect(suggest(register, thread)).toMatchObject({
      question: 'Glaze',
      conclusions: [{ answer: 'It scores, since glaze is counted before pots are turned over.' }],
    })
  })
})

test.each([
  [['Rulebook p. 4'], []],
  [['Same Guide'], []],
  [['An unknown book'], []],
  [['Rulebook (7th edition) page 21'], ['other-game']],
  [['Rulebook (6th edition) page 21'], []],
  [['Later Guide p. 2', 'Later Guide p. 3'], ['other-game']],
  [['The Norn Consensus Historical Precedent'], ['own-authority']],
  [['The Norn Consensus Historical Precedent', 'Rulebook'], []],
  [[], ['own-authority']],
])('citing %j warns of %j', (texts, kinds) => {
  const wording = { ...blankWording('norn'), citations: texts.map((text) => ({ text })) }
  expect(citationWarnings({ title: preset.title, register }, wording, {}).map(({ kind }) => kind)).toEqual(kinds)
})

test.each([
  ['Beat Müller wrote', '# wrote'],
  ['MUELLER, Beat and beat.muller', '# and #'],
  ['> Beat\n> Müller', '> #'],
  ['<bm@kiln.example>, bm at kiln.example, bm [at] kiln dot example', '<#>, #, #'],
  ['BeatMüller at http://beat.example/x', '# at http://#.example/x'],
  ['Beat’s and Müllers pot', '#’s and # pot'],
  ['You cannot beat a Beatle at kiln.example', 'You cannot beat a Beatle at kiln.example'],
  ['No.\ngruss beat\n', 'No.\ngruss #\n'],
])('a redaction turns “%s” into “%s”', (text, expected) => {
  const find = nameFinder(termsFor({ name: 'Beat Müller', others: ['bm@kiln.example'], parts: true }, String), String)
  expect(blankOut(text, find(text)).replaceAll('[redacted]', '#')).toBe(expected)
})

test('a pin finds the nearest place with its words after the text has moved', () => {
  expect([0, 9, 30].map((start) => locate('a pot, then a pot', { start, text: 'pot' }))).toEqual([2, 14, 14])
  expect(locate('a jug', { start: 2, text: 'pot' })).toBeNull()
})

test('suggested wording replaces one place, across formatting', () => {
  const wording = {
    ...blankWording('x'),
    answer: fromMarkdown('Yes, **only in** the market (step 2).\n\nThe end. The end.'),
  }
  const replaced = (quote) => replacePassage(wording, 'answer', quote, 'at any')?.answer ?? null
  expect(replaced('in the  market (step')).toEqual(fromMarkdown('Yes, **only at any** 2).\n\nThe end. The end.'))
  expect([replaced('The end'), replaced('2). The'), replaced('absent')]).toEqual([null, null, null])
})

test('a mention takes a whole name, or a first name that only one member has', () => {
  const members = ['Ada Roth', 'Ada Lenz', 'Bo Meier', 'Bodo'].map((name) => ({ id: name, name }))
  expect(mentionedIn('@Ada, @ada lenz and @Bo: ask me@Bodo.example', members)).toEqual(['Ada Lenz', 'Bo Meier'])
})

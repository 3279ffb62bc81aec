import { describe, expect, test } from 'vitest'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { firstOffered, splitLanguage, underLanguage } from '@/lib/domain/messages/languages'
import { currentLocale, inLocale } from '@/lib/domain/messages/locale'
import { formatNumber, say, t } from '@/lib/domain/messages/message'
import { fromMarkdown } from '@/lib/domain/richtext/from-markdown'
import { haveSameWords } from '@/lib/domain/rulings/translatable'
import { translationWarnings } from '@/lib/domain/rulings/translation-warnings'
import { listed } from '@/lib/domain/text'
import { languageWarning } from '@/lib/domain/words/detect-language'

describe('a locale', () => {
  test.each([
    ['en', '1 March 2004', '12,345', 'a, b and c', '2 rulings'],
    ['de', '1. März 2004', '12.345', 'a, b und c', '2 Entscheide'],
    ['de-CH', '1. März 2004', expect.stringMatching(/^12[’']345$/), 'a, b und c', '2 Entscheide'],
  ])('%s decides dates, numbers, lists and plurals', (locale, ...expected) => {
    const written = () => [
      describeDate('2004-03-01'),
      formatNumber(12_345),
      listed(['a', 'b', 'c']),
      t('count.rulings', { count: 2 }),
    ]
    expect(inLocale(locale, written)).toEqual(expected)
  })

  test('in Switzerland has ss and guillemets in the catalogue’s words, and leaves a person’s alone', () => {
    const words = () => t('register.isSaved', { name: 'Straße' }) + t('count.breaches', { count: 2 })
    expect(inLocale('de', words)).toBe('„Straße“ ist gespeichert.2 Verstöße')
    expect(inLocale('de-CH', words)).toBe('«Straße» ist gespeichert.2 Verstösse')
  })

  test('holds across an await, and ends with its work even if that fails', async () => {
    expect(await inLocale('de', () => Promise.resolve().then(currentLocale))).toBe('de')
    await expect(inLocale('de', () => Promise.reject(new Error('No')))).rejects.toThrow('No')
    expect(currentLocale()).toBe('en')
  })

  test.each([
    [['de-ch', 'en'], 'de-CH'],
    [['fr-CH', 'de-AT', 'en'], 'de'],
    [[null, 'en-US', 'de'], 'en'],
    [['fr', '*'], null],
  ])('is chosen from %j', (wanted, chosen) => expect(firstOffered(wanted)).toBe(chosen))
})

test.each([
  ['/de/faq/chess?q=a', 'de', '/faq/chess?q=a'],
  ['/de', 'de', '/'],
  ['/de?x=1', 'de', '/?x=1'],
  ['/faq/de', 'en', '/faq/de'],
  ['/desk', 'en', '/desk'],
  ['/fr/faq/chess', 'en', '/fr/faq/chess'],
])('%s is in %s', (address, language, rest) => {
  expect(splitLanguage(address)).toEqual({ language, rest })
  expect(underLanguage(language, rest)).toBe(address)
})

const words = (answer, question = null) => ({ question, answer: fromMarkdown(answer) })

test.each([
  ['Yes. Roll 2D6, and move 1,000 or 2.5" on a 4+.', 'Ja. Wirf 2W6 und bewege bei 4+ um 1’000 oder 2,5".', []],
  ['No, two models take a D6 hits.', 'Nein, 2 Modelle erleiden 1W6 Treffer.', []],
  ['No effect on pages 5–6.', 'Keine Wirkung auf den Seiten 5-6.', []],
  ['Yes. It may.', 'Sí. Puede.', []],
  ['Yes they do.', 'Ja.', []],
  ['No it may not.', 'Ja das darf sie.', ['The original opens with No, and the translation with Yes.']],
  ['Yes. It may.', 'Nein. Sie darf.', ['The original opens with Yes, and the translation with No.']],
  ['No, never.', 'Niemals.', ['The original opens with No, and the translation with neither.']],
  [
    'It has -1 to hit.',
    'Sie hat +1 auf Treffer.',
    [expect.stringMatching(/lacks these numbers.*: -1/), expect.stringMatching(/has numbers.*: \+1/)],
  ],
  ['It saves on 4+.', 'Sie schützt bei 4.', [expect.stringMatching(/: 4\+/), expect.stringMatching(/: 4\./)]],
  [
    'Roll a D6.',
    'Wirf einen W3.',
    [expect.stringMatching(/lacks these dice.*: D6/), expect.stringMatching(/has dice.*: D3/)],
  ],
  ['Pay 2[credit].', 'Zahle 2.', [expect.stringMatching(/lacks these symbols.*\[credit\]/)]],
])('“%s” translated as “%s”', (original, translation, expected) => {
  expect(translationWarnings(words(original), words(translation)).map(say)).toEqual(expected)
})

test.each([
  ['It may *not* move.', 'It may **not** move.', true],
  ['It may not move.', 'It may now move.', false],
  ['See [this](https://a.example).', 'See [this](https://b.example).', false],
  ['1. Move\n2. Shoot', '1. Shoot\n2. Move', false],
])('a translation of “%s” would do for “%s”: %s', (a, b, expected) => {
  expect(haveSameWords(words(a), words(b))).toBe(expected)
})

const GERMAN = 'Darf eine Einheit, die schon geflohen ist, im selben Spielzug noch einmal angegriffen werden?'
const ENGLISH = 'Yes. A unit that has fled can be charged again, as long as it is still within range of the charger.'

test.each([
  ['en', GERMAN, ENGLISH, /^The question seems to be in German, but this ruling’s language is English/],
  ['de', GERMAN, ENGLISH, /^The answer seems to be in English/],
  ['en', GERMAN, GERMAN, /^The question and the answer seem to be in German/],
  ['en', 'Darf sie schiessen?', ENGLISH, /^The question seems to be in German/],
  ['en', ENGLISH, ENGLISH, /^$/],
  ['en', 'Gyrocopter?', 'No.', /^$/],
])('a draft in %s that asks “%s” and answers “%s”', (language, question, answer, expected) => {
  expect(say(languageWarning(language, question, answer) ?? '')).toMatch(expected)
})

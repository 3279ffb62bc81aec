import { expect, test } from 'vitest'
import { englishFor } from '@/lib/domain/search/glossary'
import { germanStem, possibleStems, splitCompound } from '@/lib/domain/words/german'
import { languageOf } from '@/lib/domain/words/language'
import { tokenise } from '@/lib/domain/words/tokenise'

test.each([
  ['Töpfer', 'toepfern'],
  ['Einheit', 'einheiten'],
  ['schießen', 'schiesst'],
  ['sammeln', 'gesammelt'],
  ['sammeln', 'sammelte'],
  ['fliehen', 'fliehenden'],
  ['aufrunden', 'aufgerundet'],
  ['angreifen', 'anzugreifen'],
])('%s is a stem of %s', (word, form) => {
  expect(possibleStems(form)).toContain(germanStem(word))
})

test.each([
  ['ofentur', ['ofen', 'tur']],
  ['brennofenturen', ['brenn', 'ofen', 'turen']],
  ['handelsmarkt', ['handels', 'markt']],
  ['einheitsofen', ['einheits', 'ofen']],
  ['ofenrohr', null],
  ['ofen'.repeat(100), null],
])('%s is made of %j', (compound, parts) => {
  const known = ['ofen', 'tur', 'brennen', 'handel', 'markt', 'einheit'].map(germanStem)
  expect(splitCompound(compound, (word) => known.includes(germanStem(word)))).toEqual(parts)
})

test.each([
  ['darf man die Tür öffnen', 'de'],
  ['hat der Töpfer Ton', 'de'],
  ['can a man die in a war', 'en'],
  ['is the Überpotter allowed to do that', 'en'],
  ['kiln door', null],
])('“%s” is in the language %s', (text, language) => {
  expect(languageOf(tokenise(text))).toBe(language)
})

test('a word is translated in any of its forms, and two words with one stem stay apart', () => {
  expect(['turen', 'geoffnet', 'stirbt'].map((word) => englishFor(word)[0])).toEqual(['door', 'open', 'die'])
  expect([englishFor('zauberer'), englishFor('zauber'), englishFor('xyzzy')]).toEqual([['wizard'], ['spell'], []])
})

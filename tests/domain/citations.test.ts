import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { resolveCitation } from '@/lib/domain/citations/resolve'
import { likelyPublication } from '@/lib/domain/citations/spellings'
import { splitSources } from '@/lib/domain/citations/split'
import { describePages } from '@/lib/domain/pages'
import { fileItem, mergeInto } from '@/lib/domain/register/edit'
import { EMPTY_REGISTER } from '@/lib/domain/register/items'
import { applyEdit } from '@/lib/domain/register/lookup'
import { inferVerdict } from '@/lib/domain/rulings/verdict'
import { outermostNamings } from '@/lib/domain/terms/recognise'
import { readPreset } from '@/lib/formats/preset'

const register = applyEdit(EMPTY_REGISTER, readPreset(readFileSync('presets/whfb-6.yaml', 'utf8')).register)

test.each([
  ['Rulebook page 7', 'rulebook', [7]],
  ['the RULEBOOK, pages 9, 3 & 21', 'rulebook', [3, 9, 21]],
  ['Rulebook pp. 31–33 and 40', 'rulebook', [31, 32, 33, 40]],
  ['Rulebook pp.112-3', 'rulebook', [112, 113]],
  ['Rulebook p115', 'rulebook', [115]],
  ['page 5 of the Rulebook', 'rulebook', [5]],
  ['rb 52, 127', 'rulebook', [52, 127]],
  ['Rulebook page 8 (table 2)', 'rulebook', [8]],
  ['Rulebook chapter on flyers', 'rulebook', []],
  ['Rulebook pages 90-10', 'rulebook', []],
  ['WD280 p. 4', 'white-dwarf-280', [4]],
  ['US White Dwarf #280', 'white-dwarf-281', []],
  ['Orcs and Goblins army book', 'orcs-and-goblins', []],
  ['Dwarf Army Book (2005) page 2', 'dwarfs-revised', [2]],
  ['Rulebook pages 74, 80, 85 & 112', 'rulebook', [74, 80, 85, 112]],
  ['Regelbuch S. 52 und 127', 'rulebook', [52, 127]],
  ['Regelbuch, Seite 115', 'rulebook', [115]],
  ['Regelbuch S.52f.', 'rulebook', [52, 53]],
  ['Regelbuch S. 52 ff.', 'rulebook', [52]],
  ['siehe Regelbuch Seiten 3 bis 5', 'rulebook', [3, 4, 5]],
  ['WD258', 'white-dwarf-258', []],
  ['Wood Elf Army Book', 'wood-elves', []],
  ['October 2004 Issue of White Dwarf Magazine (US #297 / UK #298)', 'white-dwarf-298', []],
  ['White Dwarf (US #280) page 9', 'white-dwarf-281', [9]],
  ['WD 280 US', 'white-dwarf-281', []],
  ['US WD 280', 'white-dwarf-281', []],
  ['White Dwarf issue no. 280', 'white-dwarf-280', []],
  ['White Dwarf, Oktober 2004', 'white-dwarf-298', []],
  ['White Dwarf (US #280 / UK #290)', null, []],
  ['May 1990 White Dwarf', null, []],
  ['Gav Thorpe (forum Q&A, 2003)', 'gav-thorpe', []],
  ['Storm of Chaos Q&A', null, []],
  ['Rulebook page 5 Skaven Army Book page 9', null, [5, 9]],
  ['Rulebok page 5', null, [5]],
  ['https://a.example/p12?page=3', null, []],
  ['White Dwarf 400', null, []],
  ['Warhammer Chronicles 2009 page 3', null, [3]],
  ['Rulebook 2010', null, []],
  ['Rulebook (7th edition) page 3', null, [3]],
  ['Rulebook FAQ', null, []],
  ['Rulebooks', null, []],
  ['', null, []],
])('%s', (text, publication, pages) => {
  const resolved = resolveCitation(register, text)
  expect([resolved.publication?.id ?? null, resolved.pages]).toEqual([publication, pages])
})

test('an alias limited to a section wins there and below it, and nowhere else', () => {
  const add = (to, kind, id, fields) => applyEdit(to, { [kind]: [fileItem(to, kind, id, fields)] })
  let edited = add(register, 'sections', null, { name: 'Holds' })
  edited = add(edited, 'sections', null, { name: 'Runes', parent: 'holds' })
  edited = add(edited, 'publications', 'dwarfs-revised', {
    name: 'Second book',
    aliases: [{ name: 'Dwarfs Army Book', section: 'holds' }],
  })
  const meaning = (sections) => resolveCitation(edited, 'Dwarfs Army Book page 1', sections).publication.id
  expect([meaning(['runes']), meaning([])]).toEqual(['dwarfs-revised', 'dwarfs'])
})

test('an alias limited to an authority wins only for its rulings', () => {
  const filed = applyEdit(register, { sections: [fileItem(register, 'sections', null, { name: 'Dwarfs' })] })
  const meaning = (sections, authority) =>
    resolveCitation(filed, 'Dwarfs Army Book', sections, authority).publication.id
  expect([meaning(['dwarfs'], 'direwolf'), meaning(['dwarfs'], 'norn'), meaning([], 'direwolf')]).toEqual([
    'dwarfs-revised',
    'dwarfs',
    'dwarfs',
  ])
})

test.each([
  ['http://www.a.example/forum/7/', 'post-12'],
  ['A post (https://a.example/forum/7#reply).', 'post-12'],
  ['https://a.example/forum/71', null],
  ['Post 12', 'post-12'],
  ['Post 12-2', null],
])('%s, with a web page in the register', (text, id) => {
  const post = fileItem(register, 'publications', null, { name: 'Post 12', url: 'https://a.example/forum/7' })
  expect(resolveCitation(applyEdit(register, { publications: [post] }), text).publication?.id ?? null).toBe(id)
})

test.each([
  ['`[A / B page 2]`', ['A', 'B page 2']],
  ['Magazine (US #1 / UK #2) / Minutes', ['Magazine (US #1 / UK #2)', 'Minutes']],
  ['https://a.example/faq/ / and/or', ['https://a.example/faq/', 'and/or']],
  ['[A]; [B]', ['A', 'B']],
  ['[]', []],
  ['Rulebook p. 5, 7, Skaven Army Book p. 9', ['Rulebook p. 5, 7', 'Skaven Army Book p. 9']],
])('the source line %s', (line, citations) => {
  expect(splitSources(line)).toEqual(citations)
})

test.each([{}, { url: 'https://b.example/' }])(
  'a merged page’s address leads to the publication that took it in (%j)',
  (own) => {
    const add = (to, fields) => applyEdit(to, { publications: [fileItem(to, 'publications', null, fields)] })
    const both = add(add(EMPTY_REGISTER, { name: 'Post', url: 'https://a.example/7' }), { name: 'Thread', ...own })
    const merged = applyEdit(both, mergeInto(both, 'publications', 'post', 'thread'))
    expect(resolveCitation(merged, 'https://a.example/7').publication?.id).toBe('thread')
    expect(merged.publications.get('thread').url).toBe(own.url ?? 'https://a.example/7')
  },
)

test('pages are described as ranges', () => {
  expect([describePages([4]), describePages([4, 5, 6, 9])]).toEqual(['page 4', 'pages 4–6, 9'])
})

test.each([
  ['Can it?', 'Yes.', 'yes'],
  ['Can it?', 'No, never.', 'no'],
  ['Can it?', 'NO', 'no'],
  ['Darf es?', 'Ja; immer.', 'yes'],
  ['Darf es?', 'Nein.', 'no'],
  ['Can it?', 'Yes - twice.', 'yes'],
  ['Can it?', 'No effect against walls.', null],
  ['Can it?', 'No-one may.', null],
  ['Can it?', 'Nothing happens.', null],
  ['Can it?', 'Yes and no.', null],
  ['Can it? And then?', 'Yes.', null],
  [null, 'No.', null],
])('the verdict of %s %s', (question, answer, verdict) => {
  expect(inferVerdict(question, answer)).toBe(verdict)
})

test.each([
  ['Rulbook', 'rulebook'],
  ['Whit Dwarf 280', 'white-dwarf-280'],
  ['White Dwarf 2800', undefined],
  ['Rulebook FAQ', undefined],
  ['RX', undefined],
])('the spelling “%s” is taken for a slip of %s', (spelling, id) => {
  expect(likelyPublication(register, spelling)?.id).toBe(id)
})

test('a magazine’s title does not name the army that is in it', () => {
  expect(outermostNamings(register, 'See White Dwarf 280 on Dwarfs.').map(({ term }) => term.name)).toEqual([
    'White Dwarf',
    'Dwarfs',
  ])
})

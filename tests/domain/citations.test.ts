import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { describePages } from '@/lib/domain/citations/pages'
import { resolveCitation } from '@/lib/domain/citations/resolve'
import { splitSources } from '@/lib/domain/citations/split'
import { fileItem } from '@/lib/domain/register/edit'
import { EMPTY_REGISTER } from '@/lib/domain/register/items'
import { applyEdit } from '@/lib/domain/register/lookup'
import { inferVerdict } from '@/lib/domain/rulings/verdict'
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

test.each([
  ['`[A / B page 2]`', ['A', 'B page 2']],
  ['Magazine (US #1 / UK #2) / Minutes', ['Magazine (US #1 / UK #2)', 'Minutes']],
  ['https://a.example/faq/ / and/or', ['https://a.example/faq/', 'and/or']],
  ['[A]; [B]', ['A', 'B']],
  ['[]', []],
])('the source line %s', (line, citations) => {
  expect(splitSources(line)).toEqual(citations)
})

test('pages are described as ranges', () => {
  expect([describePages([4]), describePages([4, 5, 6, 9])]).toEqual(['page 4', 'pages 4–6, 9'])
})

test.each([
  ['Can it?', 'Yes.', 'yes'],
  ['Can it?', 'No, never.', 'no'],
  ['Can it?', 'NO', 'no'],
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

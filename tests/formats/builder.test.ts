import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { bareName } from '@/lib/domain/builder/names'
import { thingKey } from '@/lib/domain/words/thing-key'
import { openBuilderFiles } from '@/lib/formats/builder/parts'
import { readCatalogue } from '@/lib/formats/builder/read-catalogue'
import { readRoster } from '@/lib/formats/builder/read-roster'
import { asXml, KIT, POTTERS, potter, rosterOf, SYSTEM } from '../support/builder'

const read = (bytes) => openBuilderFiles(Buffer.from(bytes)).map((file) => readCatalogue(file).catalogue)
const zip = (members) =>
  zipSync(Object.fromEntries(Object.entries(members).map(([name, text]) => [name, Buffer.from(text)])))
const SAVED = {
  'with a byte order mark and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'after empty lines': (text) => `\n\n${text}`,
  'as UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  zipped: (text, name) => zip({ [name]: text }),
  'zipped on a Mac': (text, name) =>
    zip({ [`a/${name}`]: text, [`__MACOSX/a/._${name}`]: '\0\x05', 'a/README.md': 'Hello' }),
}

test.each(Object.keys(SAVED))('a catalogue and a roster read the same %s', (how) => {
  const roster = asXml('roster', rosterOf('Potters', [potter(KIT.wheel)]))
  expect(read(SAVED[how](POTTERS, 'p.cat'))).toEqual(read(POTTERS))
  expect(readRoster('r', Buffer.from(SAVED[how](roster, 'r.ros')))).toEqual(readRoster('r', Buffer.from(roster)))
})

test('a catalogue keeps names, ids and structure, and no rules text', () => {
  const [system, army] = read(zip({ 'k.gst': SYSTEM, 'p.cat': POTTERS }))
  expect(system).toMatchObject({ kind: 'system', system: { id: 'kilns', revision: 3 } })
  expect(system.elements).toContainEqual({ id: 'mitts', kind: 'entry', name: 'Asbestos Mitts', parent: 'gloves' })
  expect(army.elements).toContainEqual({
    id: 'potter-relics',
    kind: 'link',
    name: '',
    parent: 'potter',
    target: 'relics',
  })
  expect(JSON.stringify([system, army])).not.toContain('SECRET')
})

test('JSON and the schema 1.15 give what today’s XML gives', () => {
  const head = { id: 'c', name: 'C', revision: 2, gameSystemId: 's', gameSystemRevision: 1 }
  const shape = (entries, groups, links) => ({
    ...head,
    [entries]: [
      {
        id: 'e',
        name: 'E',
        [groups]: [{ id: 'g', name: 'G', [links]: [{ id: 'l', targetId: 'e' }] }],
        rules: [{ id: 'r', name: 'R' }],
      },
    ],
  })
  const today = shape('selectionEntries', 'selectionEntryGroups', 'entryLinks')
  expect(read(JSON.stringify({ catalogue: today }))).toEqual(read(asXml('catalogue', today)))
  expect(read(`// Saved today\n${JSON.stringify({ version: 2, catalogue: today })}`)).toEqual(
    read(asXml('catalogue', today)),
  )
  expect(read(asXml('catalogue', shape('entries', 'entryGroups', 'links')))).toEqual(read(asXml('catalogue', today)))
  expect(read(asXml('catalogue', today))[0].elements.map(({ kind }) => kind)).toEqual([
    'army',
    'entry',
    'group',
    'link',
    'rule',
  ])

  const roster = rosterOf('Potters', [potter(KIT.wheel)])
  const { selections, ...force } = roster.forces[0]
  const expected = readRoster('r', Buffer.from(asXml('roster', roster)))
  expect(readRoster('r', Buffer.from(JSON.stringify({ roster })))).toEqual(expected)
  expect(
    readRoster('r', Buffer.from(asXml('roster', { ...roster, forces: [{ ...force, categories: [{ selections }] }] }))),
  ).toEqual(expected)
})

test.each([
  ['', 'It is empty'],
  ['2000 points of Potters', 'not an army list'],
  [POTTERS, 'a catalogue, not an army list'],
  ['<roster name="x"><forces>', 'cut off'],
  ['{"roster": {"forces": [', 'cut off'],
  ['{"roster": {"forces": [null, 7, {"selections": "many"}]}}', 'no units'],
  ['<!DOCTYPE roster SYSTEM "none.dtd"><roster name="&x;"/>', 'damaged'],
  [`<roster>${'<forces><force>'.repeat(150)}`, 'levels deep'],
  [asXml('roster', rosterOf('Potters', Array(2001).fill(KIT.apron))), '2,000 selections'],
  [zip({ 'a.ros': `<roster/>${' '.repeat(6 * 2 ** 20)}` }), 'more than 5 MB'],
  [zip({ 'a.ros': '<roster/>', 'b.ros': '<roster/>' }), 'several army lists'],
])('what is no army list is refused with its cause (%#)', (given, cause) => {
  expect(() => readRoster('r', Buffer.from(given))).toThrow(cause)
})

test.each([
  ['0-1 Halberdiers', 'Halberdier'],
  ['6.Fist of Clay [POTTERS]', 'Fist of Clay'],
  ['The Slip Jar(one use only)', 'slip jar'],
  ['Thick Hide 5+', 'Thick Hide'],
  ['Magic Armor (A + Common)', 'Magic Armours'],
  ['Long Bow', 'Longbow'],
])('%s is %s', (name, term) => {
  expect(thingKey(bareName(name))).toBe(thingKey(term))
})

test('a word’s ending in -ing or -ed makes it another thing', () => {
  expect(new Set(['Clay', 'Claylings', 'Armour', 'Armoured'].map(thingKey)).size).toBe(4)
  expect(thingKey('Claylings')).toBe(thingKey('Clayling'))
})

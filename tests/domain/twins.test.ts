import { expect, test } from 'vitest'
import { fileItem } from '@/lib/domain/register/edit'
import { EMPTY_REGISTER } from '@/lib/domain/register/items'
import { applyEdit } from '@/lib/domain/register/lookup'
import { twinSections } from '@/lib/domain/register/twins'

function twinsOf(...sections) {
  let register = EMPTY_REGISTER
  for (const [name, parent = null] of sections)
    register = applyEdit(register, { sections: [fileItem(register, 'sections', null, { name, parent })] })
  return [...twinSections(register)].map(([twin, first]) => `${twin.name} > ${first.name}`)
}

test.each([
  ['Potter', 'The Potters'],
  ['Catalonia', 'Catalonians'],
  ['Glaze colours', 'Glaze colors'],
])('“%s” and “%s” may be one section', (first, twin) => {
  expect(twinsOf([first], ['Trading'], [twin])).toEqual([`${twin} > ${first}`])
})

test.each([
  ['Firing', 'Hiring'],
  ['Expansion 1', 'Expansion 2'],
  ['Potters', 'Master potters'],
  ['?', '!'],
])('“%s” and “%s” are two', (first, second) => {
  expect(twinsOf([first], [second])).toEqual([])
})

test('sections under different parents are no twins', () => {
  expect(twinsOf(['Firing'], ['Trading'], ['Clay', 'firing'], ['Clays', 'trading'])).toEqual([])
})

test('a name that goes on from another is its twin, unless it is one word or someone meant both', () => {
  expect(twinsOf(['Salt Miners Trial List'], ['Salt Miners'])).toEqual(['Salt Miners > Salt Miners Trial List'])
  expect(twinsOf(['Glaze'], ['Glaze colours'])).toEqual([])
  let register = EMPTY_REGISTER
  for (const name of ['Wet clay', 'Wet clay prices'])
    register = applyEdit(register, { sections: [fileItem(register, 'sections', null, { name, parent: null })] })
  expect([twinSections(register).size, twinSections(register, () => true).size]).toEqual([1, 0])
})

test('a name that spells out the path of another is its twin', () => {
  expect(twinsOf(['Firing'], ['Raku', 'firing'], ['Firing - Raku'])).toEqual(['Firing - Raku > Raku'])
})

import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { calculate } from '@/lib/domain/mechanics/calculate'
import { decide, decisionFaults } from '@/lib/domain/mechanics/decide'
import { decisionSchema } from '@/lib/domain/mechanics/decision'
import { withLabel, withPart } from '@/lib/domain/mechanics/edit-decision'
import { say } from '@/lib/domain/messages/message'
import { diffContent } from '@/lib/domain/rulings/diff'
import { importFiles } from '@/lib/server/imports/import-files'
import { datasetText } from '@/lib/server/published/dataset'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { file, newClub, OPERATOR } from '../support/club'

const [oblique, dice, lance, rebels] = [
  ...readFileSync('docs/reference/worked-examples.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs),
].map(([, text]) => decisionSchema.parse(parse(text)))
const CHARGES = { oblique, dice, lance, rebels }

test.each([
  ['oblique', [4, 12], [true, true, true]],
  ['oblique', [4, 13], [false, false, false]],
  ['dice', [10.1, 4, 3, 4], [11, true, 0]],
  ['dice', [10.1, 4, 2, 4], [11, false, 4]],
  ['lance', ['Skirmishers', 12, false, false], [true, 'Makes way']],
  ['lance', ['Single model', 2, false, false], [true, 'Makes way']],
  ['lance', ['Single model', 3, false, false], [false, 'Blocks']],
  ['lance', ['Skirmishers', 12, false, true], [true, 'Blocks']],
  ['rebels', [false, 7, 5, false, 0], [false, 0, false, 7]],
  ['rebels', [true, 7, 5, false, 0], [false, 0, false, 7]],
  ['rebels', [false, 7, 5, true, 0], [true, 5, false, 3]],
  ['rebels', [true, 7, 5, true, 0], [true, 11, true, 0]],
  ['rebels', [true, 7, 5, true, 6], [true, 11, false, 3]],
])('the manual’s decision “%s” takes %j to %j', (name, values, results) => {
  const decision = CHARGES[name]
  expect(
    decide(decision, Object.fromEntries(decision.inputs.map((input, index) => [input.name, values[index]]))),
  ).toEqual({ results })
})

test('they are voted on, diffed, exported and imported again, and a failing example stops a submission', async () => {
  const club = await newClub()
  const wrong = { ...dice, examples: [{ ...dice.examples[0], expected: { succeeds: false } }] }
  await expect(club.propose(club.amend(1, { decision: wrong }))).rejects.toThrow(
    'Example 1 fails: “The charge succeeds” is true, not false.',
  )
  await expect(club.propose(club.amend(1, { decision: dice }), { editorial: true })).rejects.toThrow('Worked examples')
  await club.enact(
    Object.entries(CHARGES).map(([name, decision]) => ({ kind: 'create', wording: { answer: name, decision } })),
  )
  const dataset = await club.dataset()
  expect(dataset.rulings.map(({ decision }) => decision)).toEqual([null, null, null, oblique, dice, lance, rebels])

  const { register, rulings } = await club.view()
  const { content } = rulings.get(club.id(5))
  const [diff, ...others] = diffContent(register, content, { ...content, decision: wrong })
  expect([diff.label, others]).toEqual(['Worked examples', []])
  await importFiles(OPERATOR, {
    ruleset: 'again',
    prefix: 'AGAIN',
    adopt: true,
    files: [file(JSON.stringify(dataset), 'd.json')],
  })
  expect(JSON.parse(datasetText(await publishedRuleset('again'))).rulings[6].decision).toEqual(rebels)
  await club.enact(club.amend(5, { decision: null }))
  expect((await club.ruling(5)).decision).toBeNull()
})

const withOutputs = (...expressions) => ({
  inputs: [{ name: 'n', label: '', type: 'int', choices: [] }],
  outputs: expressions.map((expression, index) => ({ name: `o${index}`, label: '', expression })),
  examples: [{ label: '', inputs: { n: 0 }, expected: { o0: 1 } }],
})

test.each([
  [[''], 'expression is missing'],
  [['n +'], 'Unexpected token'],
  [['m + 1'], 'Unknown variable: m'],
  [['o1', '1'], 'Unknown variable: o1'],
  [['n * 1.5'], 'do not mix'],
  [['n > 1 and n < 3'], 'Write && for and'],
  [['max(n, 1)'], 'math.greatest'],
  [['math.ceil(n / 2)'], 'Only a decimal number'],
  [['1.1 - 1.0'], 'is 0.1, not 1'],
  [['1 / n'], 'Division by zero'],
  [['1.0 / double(n)'], 'divides by zero'],
  [['"1"'], 'is "1", not 1'],
  [['[1]'], 'must give a number'],
  [['[1, 2].map(x, x)[0]'], '“map” cannot be used'],
  [['[1].all(x, x > 0) ? 1 : 0'], '“all” cannot be used'],
  [['cel.bind(x, 1, x)'], '“bind” cannot be used'],
  [['"aaa".matches("(a+)+") ? 1 : 0'], '“matches” cannot be used'],
  [['{"a": 1}.a'], 'A map cannot be used'],
  [['n.constructor'], 'The output “o0”'],
  [['math.constructor'], 'The output “o0”'],
  [[`1${' * 1'.repeat(150)}`], 'Exceeded'],
  [
    ['"aaaaaaaaaa"', ...Array.from({ length: 19 }, (_, index) => Array(20).fill(`o${index}`).join('+'))],
    'longer than 500',
  ],
])('%j cannot be submitted', (expressions, cause) => {
  expect(say(decisionFaults(withOutputs(...expressions))[0].message)).toContain(cause)
})

test('names and examples must fit', () => {
  const good = withOutputs('n + 1')
  const faults = (fields) =>
    decisionFaults({ ...good, ...fields })
      .map(({ message }) => say(message))
      .join()
  const named = (name) => withPart(withOutputs('1'), 'inputs', 0, { ...good.inputs[0], name })
  expect([faults({}), faults(named('constructor')), faults(named('size'))]).toEqual(['', '', ''])
  for (const name of ['in', 'true', 'math', 'null', 'int'])
    expect(faults(named(name)), name).toContain('word of the language')
  expect(faults(named('o0'))).toContain('name is taken')
  expect(faults({ examples: [] })).toContain('at least one example')
  expect(faults({ examples: [{ inputs: { n: 0 }, expected: {} }] })).toContain('expects no result')
  expect(faults({ examples: [{ inputs: { n: 0.5 }, expected: { o0: 1 } }] })).toContain('a whole number')
  expect(faults({ examples: [{ inputs: { n: 0 }, expected: { typo: 1 } }] })).toContain('“typo”')
})

test('the calculator starts from the first example, reads a decimal comma, and names a bad input', () => {
  expect(calculate(dice, {})).toEqual({ typed: ['10.1', '4', '3', '4'], results: ['11', 'Yes', '0'], fault: '' })
  expect(calculate(dice, { 'in.distance': '11,5' }).results).toEqual(['12', 'No', '4'])
  expect(calculate(dice, { 'in.move': '' }).fault).toBe('“Move” must be a whole number.')
})

test('a name follows its label until it is chosen, and expressions and examples follow a name', () => {
  const input = { ...dice.inputs[2], name: 'input1' }
  expect([withLabel(dice, input, 'Würfel no. 1').name, withLabel(dice, input, 'Move').name]).toEqual([
    'wurfelNo1',
    'input1',
  ])
  expect(withLabel(dice, { ...input, name: 'd1' }, 'Red die').name).toBe('d1')
  const renamed = withPart(withOutputs('"n" == "n" ? n + 1 : 0'), 'inputs', 0, { ...input, name: 'roll' })
  expect([renamed.outputs[0].expression, decisionFaults(renamed)]).toEqual(['"n" == "n" ? roll + 1 : 0', []])
})

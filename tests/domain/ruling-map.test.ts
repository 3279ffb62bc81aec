import fc from 'fast-check'
import { expect, test } from 'vitest'
import { RulingMap } from '@/lib/domain/ledger/ruling-map'

const IDS = ['K-1', 'K-2', 'K-3', 'K-4', 'K-5']

test('copies that branch from one another each stay what a Map would be', () => {
  const put = fc.record({ id: fc.constantFrom(...IDS), links: fc.boolean() })
  const steps = fc.array(fc.record({ from: fc.nat(), puts: fc.array(put, { maxLength: 3 }) }), {
    maxLength: 12,
    size: 'max',
  })
  const property = fc.property(steps, (all) => {
    const pairs = [[new Map(), new Map()]]
    for (const { from, puts } of all) {
      const [before, model] = pairs[from % pairs.length]
      const pair = [RulingMap.copyOf(before), new Map(model)]
      for (const { id, links } of puts) {
        const ruling = { id, step: pairs.length, content: { links: links ? [{}] : [], status: { state: 'current' } } }
        pair[0].put(ruling)
        pair[1].set(id, ruling)
      }
      pairs.push(pair)
    }
    const linked = (rulings) => [...rulings].filter(({ content }) => content.links.length > 0)
    for (const [own, model] of pairs.slice(1)) {
      expect([[...own], [...own.keys()], own.size, IDS.map((id) => own.get(id))]).toEqual([
        [...model],
        [...model.keys()],
        model.size,
        IDS.map((id) => model.get(id)),
      ])
      expect(linked(own.linking())).toEqual(linked(model.values()))
    }
  })
  fc.assert(property, { seed: 8, numRuns: 300 })
})

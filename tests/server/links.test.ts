import { expect, test } from 'vitest'
import { suggestLinks } from '@/lib/domain/precedent/suggest-links'
import { neighboursOf, precedence } from '@/lib/domain/precedent/web'
import { linkRulings } from '@/lib/server/drafting/link-rulings'
import { importFiles } from '@/lib/server/imports/import-files'
import { datasetText } from '@/lib/server/published/dataset'
import { otherEditions } from '@/lib/server/published/editions'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { moveItem } from '@/lib/server/register/move-item'
import { saveItem } from '@/lib/server/register/save-item'
import { file, OPERATOR, refusal } from '../support/club'
import { reviewingClub } from '../support/review'

async function withPublisher() {
  const club = await reviewingClub()
  await saveItem(OPERATOR, { ruleset: club.ruleset, kind: 'authorities', id: null, fields: { name: 'Publisher' } })
  await club.adopt(
    'Q: Does the Mask of Ashes stop a crack?\nA: No.\n\nQ: Who goes last?\nA: The host.\nSource: Rulebook page 20',
  )
  await club.adopt('Q: May two wear the Mask of Ashes?\nA: Yes.', { authority: 'publisher' })
  const link = (from, type, to, step, by = club.ada) =>
    linkRulings(by, { ruleset: club.ruleset, ruling: club.id(from), links: [{ type, ruling: to }], step })
  return { ...club, link }
}

test('links are suggested from names, pages and words, gathered in one draft, and then no longer suggested', async () => {
  const club = await withPublisher()
  const suggested = async (number) => {
    const view = await club.view()
    return suggestLinks(view, view.rulings.get(club.id(number)), 1).map(({ ruling, shared }) => [
      club.number(ruling.id),
      shared[0],
    ])
  }
  expect(await suggested(4)).toEqual([[6, 'mention “Mask of Ashes”']])
  expect(await suggested(5)).toEqual([[3, 'cite Rulebook, page 20']])

  expect(await club.link(4, 'conflicts-with', club.id(6), 'draft')).toEqual({ proposal: 1 })
  await club.link(4, 'relies-on', club.id(1), 'draft')
  await expect(club.link(5, 'relies-on', club.id(5), 'draft')).rejects.toMatchObject(refusal('invalid', 'itself'))
  expect(await club.link(5, 'relies-on', club.id(4), 'submit')).toEqual({ proposal: 1 })
  await club.carry({ ruleset: club.ruleset, proposal: 1 })
  const view = await club.view()
  const { id, content } = view.rulings.get(club.id(4))
  expect(neighboursOf(view, id, content).map(({ label, ruling }) => `${label} ${club.number(ruling.id)}`)).toEqual([
    'Conflicts with 6',
    'Relies on 1',
    'Relied on by 5',
  ])
  expect((await suggested(6)).flat()).not.toContain(4)
  await expect(club.link(3, 'clarifies', club.id(1), 'adopt', OPERATOR)).rejects.toMatchObject(
    refusal('forbidden', 'Adoption'),
  )
})

test('of two rulings in conflict, the higher authority prevails while it is current', async () => {
  const club = await withPublisher()
  const between = async (a, b) => {
    const view = await club.view()
    return precedence(view, view.rulings.get(club.id(a)), view.rulings.get(club.id(b))).prevails
  }
  expect([await between(4, 6), await between(6, 4), await between(4, 5)]).toEqual([club.id(4), club.id(4), null])
  await moveItem(OPERATOR, { ruleset: club.ruleset, kind: 'authorities', id: 'publisher', step: -1 })
  expect(await between(4, 6)).toBe(club.id(6))
  await club.enact({ kind: 'obsolete', ruling: club.id(6), reason: 'Gone.' })
  expect(await between(4, 6)).toBe(club.id(4))
})

test('a link to another edition must exist, shows from both sides, and keeps out of the dataset’s "links"', async () => {
  const [club, next] = [await withPublisher(), await reviewingClub()]
  await expect(club.link(1, 'other-edition', next.id(9), 'submit')).rejects.toThrow('No ruleset on this site')
  await expect(club.link(1, 'other-edition', club.id(2), 'submit')).rejects.toThrow('not of another edition')
  await expect(club.link(1, 'relies-on', next.id(1), 'submit')).rejects.toThrow('has no ruling')
  await expect(club.propose(club.amend(1, { links: [{ type: 'other-edition', ruling: 'NONE-1' }] }))).rejects.toThrow(
    'No ruleset',
  )
  const [from, to] = [await club.view(), await next.view()]
  expect(suggestLinks(to, from.rulings.get(club.id(1)), 1, from)[0].ruling.id).toBe(next.id(1))

  await club.link(1, 'other-edition', next.id(1), 'adopt', OPERATOR)
  expect(await club.ruling(1)).toMatchObject({ links: [], otherEditions: [next.id(1)] })
  const { id, content } = to.rulings.get(next.id(1))
  expect((await otherEditions(to, id, content)).map(({ ruling }) => ruling.id)).toEqual([club.id(1)])

  const ruleset = `${club.ruleset}copy`
  await importFiles(OPERATOR, { ruleset, prefix: ruleset, files: [file(datasetText(await club.view()))], adopt: true })
  expect(JSON.parse(datasetText(await publishedRuleset(ruleset))).rulings[0].otherEditions).toEqual([next.id(1)])
})

test('two rulings are not alike for both saying yes', async () => {
  const club = await reviewingClub()
  await club.adopt('Q: Is indigo costly?\nA: Yes.\n\nQ: Do herons nest?\nA: Yes.')
  const view = await club.view()
  expect(suggestLinks(view, [...view.rulings.values()].at(-1), 5)).toEqual([])
})

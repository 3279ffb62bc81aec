import { expect, test } from 'vitest'
import { citationUses } from '@/lib/domain/precedent/listings'
import { draftRuling } from '@/lib/server/cases/draft-ruling'
import { db } from '@/lib/server/db/installation'
import { listEvidence } from '@/lib/server/evidence/list-evidence'
import { pinPassage } from '@/lib/server/evidence/pin-passage'
import { holdText } from '@/lib/server/library/hold-text'
import { setRoles } from '@/lib/server/members/set-roles'
import { signIn } from '@/lib/server/members/sign-in'
import { listProposals } from '@/lib/server/proposals/list-proposals'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { redactPerson } from '@/lib/server/redaction/redact-person'
import { dismissFlag } from '@/lib/server/review/settle-flag'
import { firstStart } from '@/lib/server/sample/first-start'
import { removeSample } from '@/lib/server/sample/remove-sample'
import { checkChain, newClub, OPERATOR, refusal } from '../support/club'

test('the sample loads once, keeps to itself, and is removed without a trace on anything else', async () => {
  const interrupted = await firstStart(true)
  await db().setting.update({ where: { key: 'first-start' }, data: { value: 'loading' } })
  const signIns = await firstStart(true)
  expect(new Set([...interrupted, ...signIns].map(({ password }) => password)).size).toBe(8)
  expect(await firstStart(true)).toEqual([])

  const view = await publishedRuleset('sample')
  const states = [...view.rulings.values()].map(({ content }) => content.status.state)
  expect([states.length, states.filter((state) => state !== 'current')]).toEqual([26, ['superseded', 'obsolete']])
  expect(view.rulings.get('SALT-7').revision).toBe(3)
  expect(citationUses(view).unresolved.size).toBe(0)
  expect(
    (await listProposals(OPERATOR, { ruleset: 'sample', states: ['draft', 'voting', 'returned'] })).items,
  ).toMatchObject([{ state: 'voting' }])
  expect([view.releases.length, view.rulings.get('SALT-15').underReview.length]).toEqual([2, 1])
  await dismissFlag(OPERATOR, { ruleset: 'sample', ruling: 'SALT-18', flag: 'erratum:SALT-E2', reason: 'A profile.' })
  await checkChain('sample')
  const [{ id: evidence }] = (await listEvidence(OPERATOR, { ruleset: 'sample' })).items
  await draftRuling(OPERATOR, { ruleset: 'sample', evidence })
  await pinPassage(OPERATOR, { ruleset: 'sample', evidence, text: 'We tossed a coin' })
  await holdText(OPERATOR, { ruleset: 'sample', publication: 'Rulebook', text: 'A page.' })
  await redactPerson(OPERATOR, { ruleset: 'sample', name: 'Jonas Wick' })

  const club = await newClub()
  const { id: person } = await signIn({ ...signIns[0], client: 'test' })
  for (const grant of [{ roles: { [club.ruleset]: ['council'] } }, { roles: {}, admin: true }]) {
    await expect(setRoles(OPERATOR, { person, ...grant })).rejects.toMatchObject(
      refusal('invalid', 'reach only the sample'),
    )
  }

  await removeSample(OPERATOR)
  await expect(publishedRuleset('sample')).rejects.toMatchObject(refusal('not-found'))
  expect([await db().person.count(), await db().ruling.count()]).toEqual([4, 3])
  expect(await firstStart(true)).toEqual([])
  await checkChain(club.ruleset)
})

import { z } from 'zod'
import { isEqual } from '../../domain/canonical-json'
import type { Change } from '../../domain/council/change'
import { checkChanges } from '../../domain/council/check'
import { parseInput, zodError } from '../../domain/input'
import { rulingIn } from '../../domain/ledger/view'
import { msg, t } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { invalid, refuseProblems } from '../../domain/refusal'
import { publicId, type Wording, wordingOf, wordingSchema } from '../../domain/rulings/content'
import { log } from '../audit'
import { replaceChange } from '../proposals/draft-change'
import { appendChanges, createProposal, loadDraft } from '../proposals/proposal'
import { writeRuleset } from '../scope'
import { adoptChanges } from './adopt'
import { requireOtherEditions } from './other-editions'
import { submitDraft } from './submit-proposal'

/** It is stored, and the actor's draft of links is found by it, so it must be the same in every language. */

const schema = z.strictObject({
  ruleset: z.string(),
  ruling: publicId,
  links: wordingSchema.shape.links.min(1, zodError('proposal.chooseHowRelates')),
  /** `draft` gathers the links of many rulings for one vote. */
  step: z.enum(['draft', 'submit', 'adopt']),
})

/** Adds links to a ruling: in the actor's own draft of links, which `submit` also sends to the council, or adopted. */
export async function linkRulings(actor: Actor, input: z.input<typeof schema>): Promise<{ proposal: number | null }> {
  const given = parseInput(schema, input)
  return writeRuleset(actor, given.ruleset, given.step === 'adopt' ? 'adopt' : 'draft', async (scope) => {
    const { id, revision, content } = rulingIn(scope.view, given.ruling)
    const linked = (wording: Wording): Wording =>
      parseInput(wordingSchema, { ...wording, links: [...wording.links, ...given.links] })
    const change: Change = {
      kind: 'amend',
      key: `links-${id}`,
      ruling: id,
      base: revision,
      wording: linked(wordingOf(content)),
    }
    if (isEqual(change.wording.links, content.links)) throw invalid('links', msg('proposal.theseLinksAlready', { id }))
    refuseProblems(checkChanges(scope.view, [change]).map(({ message }) => ({ field: 'links', message })))
    await requireOtherEditions(scope, [change])
    await log(scope, given.step === 'adopt' ? 'links.adopt' : 'links.propose', { ruling: id })
    if (given.step === 'adopt') {
      await adoptChanges(scope, [change], { reason: msg('reason.linkedRulings') })
      return { proposal: null }
    }

    const stateCause = msg('proposal.gathersLinks')
    const open = await scope.tx.proposal.findFirst({
      where: {
        rulesetId: scope.rulesetId,
        state: 'draft',
        createdBy: actorId(actor),
        stateCause: { path: ['code'], equals: stateCause.code },
      },
      orderBy: { number: 'desc' },
    })
    const drafted = open && (await loadDraft(scope, open)).changes.find(({ key }) => key === change.key)
    if (open && drafted?.kind === 'amend')
      await replaceChange(scope, open, { ...drafted, wording: linked(drafted.wording) })
    else if (open) await appendChanges(scope, open, [change])
    const text = {
      title: t('ruling.precedentLinks'),
      reason: t('reason.linkedRulings'),
      editorial: false,
      changes: [change],
    }
    const proposal = open ?? (await createProposal(scope, text, { stateCause }))
    if (given.step === 'submit') await submitDraft(scope, proposal)
    return { proposal: proposal.number }
  })
}

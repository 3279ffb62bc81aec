import { z } from 'zod'
import type { Change } from '../../domain/council/change'
import { checkChanges } from '../../domain/council/check'
import { whyNotEditorial } from '../../domain/council/editorial'
import { parseInput, zodError } from '../../domain/input'
import { rulingIn } from '../../domain/ledger/view'
import { msg, say, t } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { findCrossReference, withMention } from '../../domain/precedent/cross-references'
import { Refusal, refuseProblems } from '../../domain/refusal'
import { publicId, wordingOf } from '../../domain/rulings/content'
import { log } from '../audit'
import { adoptChanges } from '../drafting/adopt'
import { submitDraft } from '../drafting/submit-proposal'
import { createProposal } from '../proposals/proposal'
import { writeRuleset } from '../scope'

const REASON = msg('reason.linkedMentions')

const schema = z.strictObject({
  ruleset: z.string(),
  mentions: z
    .array(z.strictObject({ ruling: publicId, meant: publicId }))
    .min(1, zodError('import.chooseRulingLeast'))
    .max(1000),
  adopt: z.boolean().optional(),
})

/** Puts a mention after "the Q&A above" in each ruling: as one proposal or, like an import, adopted. */
export async function linkMentions(actor: Actor, input: z.input<typeof schema>): Promise<{ proposal: number | null }> {
  const { ruleset, mentions, adopt } = parseInput(schema, input)
  return writeRuleset(actor, ruleset, adopt ? 'adopt' : 'draft', async (scope) => {
    const { view } = scope
    const changes = mentions.map(({ ruling, meant }, index): Change => {
      const { id, revision, content } = rulingIn(view, ruling)
      if (!findCrossReference(content.answer)) throw new Refusal('conflict', msg('import.noLongerPoints', { id }))
      return {
        kind: 'amend',
        key: `c${index + 1}`,
        ruling: id,
        base: revision,
        wording: { ...wordingOf(content), answer: withMention(content.answer, meant) },
      }
    })
    refuseProblems(checkChanges(view, changes))
    await log(scope, adopt ? 'import.adopt' : 'import.propose', { changes: changes.length })

    if (!adopt) {
      const proposal = await createProposal(scope, {
        title: t('import.linkCrossReferences'),
        reason: say(REASON),
        editorial: !whyNotEditorial(view, changes),
        changes,
      })
      await submitDraft(scope, proposal)
      return { proposal: proposal.number }
    }
    await adoptChanges(scope, changes, { reason: REASON })
    return { proposal: null }
  })
}

import type { z } from 'zod'
import { MAX_QUESTION } from '@/lib/domain/evidence/question-length'
import { lines, parseInput, reference, zodError } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { log } from '../audit'
import { loadItem } from '../evidence/item'
import { membersWith, notify } from '../notifications/notify'
import { refuseRedactedNames } from '../redacted-names/guard'
import { writeRuleset } from '../scope'
import { requireShown, shownSchema } from '../shown'
import { caseRef, loadOpenCase } from './case'

const schema = caseRef.extend({
  question: lines('label.question', MAX_QUESTION).min(1, zodError('cases.questionMissing')).optional(),
  owner: reference.nullable().optional(),
  /** Evidence whose thread joins the case, or leaves it. */
  add: reference.optional(),
  remove: reference.optional(),
  /** The stamp of the question or the owner, whichever is given. */
  shown: shownSchema,
})

/** Rewords an open case, gives it an owner, or changes what evidence it has. */
export async function editCase(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { ruleset, case: number, question, owner, add, remove, shown } = parseInput(schema, input)
  await writeRuleset(actor, ruleset, 'keep-evidence', async (scope) => {
    const { tx } = scope
    const { id: caseId, owner: before, question: asked } = await loadOpenCase(scope, number)
    if (question !== undefined && question !== asked) requireShown(shown, asked, 'question')
    if (owner !== undefined && owner !== before) requireShown(shown, before, 'owner')
    await refuseRedactedNames(scope, {
      field: 'question',
      label: msg('label.question'),
      value: question,
      before: asked,
    })
    if (owner && !(await membersWith(scope, 'archivist', 'council')).includes(owner)) {
      throw invalid('owner', msg('cases.casesOwnerMust'))
    }
    const ownedState = owner ? 'open' : 'new'
    const state = owner === undefined ? undefined : ownedState
    await tx.case.update({ where: { id: caseId }, data: { question, owner, state } })
    if (owner && owner !== before) await notify(scope, 'assigned', number, [owner])

    if (add)
      await tx.caseEvidence.createMany({
        data: [{ caseId, evidenceId: (await loadItem(scope, add)).id }],
        skipDuplicates: true,
      })
    if (remove)
      await tx.caseEvidence.deleteMany({
        where: { caseId, evidence: { threadId: (await loadItem(scope, remove)).threadId } },
      })
    await log(scope, 'case.edit', { case: number, owner, add, remove })
  })
}

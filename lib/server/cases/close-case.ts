import type { z } from 'zod'
import { confirmedSchema, requireConfirmed } from '../../domain/confirmation'
import { parseInput, requiredLine } from '../../domain/input'
import { rulingIn } from '../../domain/ledger/view'
import { msg, t } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { publicId } from '../../domain/rulings/content'
import { describeStatus } from '../../domain/rulings/labels'
import { log } from '../audit'
import { OPEN_CASES } from '../evidence/open-cases'
import { appendToLedger } from '../ledger/append'
import { notify } from '../notifications/notify'
import { refuseRedactedNames } from '../redacted-names/guard'
import { writeRuleset } from '../scope'
import { caseRef, loadCase, loadOpenCase } from './case'
import { proposalOf } from './draft-ruling'
import { settleCase } from './settle'

const linkSchema = caseRef.extend({ ruling: publicId, confirmed: confirmedSchema })

/** Ends a case with a ruling that is published already. Its story has no free text, so that needs no vote. */
export async function linkCase(actor: Actor, input: z.input<typeof linkSchema>): Promise<void> {
  const given = parseInput(linkSchema, input)
  await writeRuleset(actor, given.ruleset, 'keep-evidence', async (scope) => {
    const open = await loadOpenCase(scope, given.case)
    const { id, content } = rulingIn(scope.view, given.ruling)
    if (content.status.state !== 'current')
      requireConfirmed(given.confirmed, t('cases.confirmRetired', { id, status: describeStatus(content.status) }))
    const stories = [await settleCase(scope, open, id, true)]
    await appendToLedger(scope, { kind: 'case', reason: msg('reason.linkedCase', { id }), stories })
    await log(scope, 'case.link', { case: open.number, ruling: id })
  })
}

const dismissSchema = caseRef.extend({ reason: requiredLine('label.reason', 500) })

export async function dismissCase(actor: Actor, input: z.input<typeof dismissSchema>): Promise<void> {
  const given = parseInput(dismissSchema, input)
  await writeRuleset(actor, given.ruleset, 'keep-evidence', async (scope) => {
    const { id, number, openedBy } = await loadOpenCase(scope, given.case)
    await refuseRedactedNames(scope, { field: 'reason', label: msg('label.reason'), value: given.reason })
    await scope.tx.case.update({ where: { id }, data: { state: 'dismissed', reason: given.reason } })
    await notify(scope, 'dismissed', number, [openedBy])
    await log(scope, 'case.dismiss', { case: number })
  })
}

/** Puts a closed case back on the docket, with its draft if that is still open, and takes its story off its ruling's page. */
export async function reopenCase(actor: Actor, input: z.input<typeof caseRef>): Promise<void> {
  const given = parseInput(caseRef, input)
  await writeRuleset(actor, given.ruleset, 'keep-evidence', async (scope) => {
    const closed = await loadCase(scope, given.case)
    const { id, number, state, owner } = closed
    if (OPEN_CASES.includes(state)) return
    const changeKey = (await proposalOf(scope, closed)) ? closed.changeKey : null
    await scope.tx.case.update({
      where: { id },
      data: { state: owner ? 'open' : 'new', ruling: null, changeKey, reason: '' },
    })
    const story = scope.view.stories.get(number)
    if (story?.ruling)
      await appendToLedger(scope, {
        kind: 'case',
        reason: msg('reason.unlinkedCase', { ruling: story.ruling }),
        stories: [{ ...story, ruling: null }],
      })
    await log(scope, 'case.reopen', { case: number })
  })
}

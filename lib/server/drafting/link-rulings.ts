import { z } from 'zod'
import type { Link } from '@/lib/domain/rulings/content'
import { isEqual } from '../../domain/canonical-json'
import type { Change } from '../../domain/council/change'
import { checkChanges } from '../../domain/council/check'
import { parseInput } from '../../domain/input'
import { rulingIn } from '../../domain/ledger/view'
import { msg, t } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { invalid, refuseProblems } from '../../domain/refusal'
import { publicId, type Wording, wordingOf, wordingSchema } from '../../domain/rulings/content'
import { log } from '../audit'
import type { Proposal } from '../db/generated/client'
import { replaceChange } from '../proposals/draft-change'
import { appendChanges, createProposal, loadDraft } from '../proposals/proposal'
import type { Scope } from '../scope'
import { readRuleset, writeRuleset } from '../scope'
import { adoptChanges } from './adopt'
import { requireOtherEditions } from './other-editions'
import { submitDraft } from './submit-proposal'

/** Marks a member's draft of links, which is found by it whatever its title or their language. */
const GATHERS_LINKS = msg('proposal.gathersLinks')

const schema = z.strictObject({
  ruleset: z.string(),
  ruling: publicId,
  links: wordingSchema.shape.links,
  /** `draft` gathers the links of many rulings for one vote. */
  step: z.enum(['draft', 'submit', 'adopt']),
})

/**
 * Adds links to a ruling: in the actor's own draft of links, which `submit` also sends to the council, or adopted. With no
 * links, `submit` sends the draft as it is.
 */
export async function linkRulings(actor: Actor, input: z.input<typeof schema>): Promise<{ proposal: number | null }> {
  const given = parseInput(schema, input)
  return writeRuleset(actor, given.ruleset, given.step === 'adopt' ? 'adopt' : 'draft', async (scope) => {
    const { id, revision, content } = rulingIn(scope.view, given.ruling)
    const open = await findDraftOfLinks(scope)
    if (given.links.length === 0) {
      if (!open || given.step !== 'submit') throw invalid('links', msg('proposal.chooseHowRelates'))
      await submitDraft(scope, open)
      return { proposal: open.number }
    }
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
    const proposal = open ?? (await createProposal(scope, text, { stateCause: GATHERS_LINKS }))
    if (given.step === 'submit') await submitDraft(scope, proposal)
    return { proposal: proposal.number }
  })
}

/** The actor's draft of links, with the links that it adds to one ruling. Null if they have none. */
export async function readDraftedLinks(
  actor: Actor,
  input: { ruleset: string; ruling: string },
): Promise<{ proposal: number; links: Link[] } | null> {
  const given = parseInput(schema.pick({ ruleset: true, ruling: true }), input)
  const scope = await readRuleset(actor, given.ruleset, 'read-proposals')
  const open = await findDraftOfLinks(scope)
  if (!open) return null
  const { id, content } = rulingIn(scope.view, given.ruling)
  const links = (await loadDraft(scope, open)).changes
    .flatMap((change) => (change.kind === 'amend' && change.ruling === id ? change.wording.links : []))
    .filter((link) => !content.links.some((published) => isEqual(published, link)))
  return { proposal: open.number, links }
}

function findDraftOfLinks({ tx, rulesetId, actor }: Scope): Promise<Proposal | null> {
  const stateCause = { path: ['code'], equals: GATHERS_LINKS.code }
  return tx.proposal.findFirst({
    where: { rulesetId, state: 'draft', createdBy: actorId(actor), stateCause },
    orderBy: { number: 'desc' },
  })
}

import { z } from 'zod'
import type { ChangeOf, ProposalText } from '../../domain/council/change'
import { fieldShowing, fieldsWith, replacePassage } from '../../domain/council/passage'
import { line, lines, parseInput, reference, requiredLine } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { CURRENT, type Wording } from '../../domain/rulings/content'
import { shownFields } from '../../domain/rulings/diff'
import { log } from '../audit'
import type { Proposal } from '../db/generated/client'
import { loadDraft, loadProposal, proposalRef } from '../proposals/proposal'
import { lookUpBases } from '../proposals/revisions'
import { loadVersionText } from '../proposals/version'
import { type Scope, writeRuleset } from '../scope'
import { loadThreadStart, MAX_COMMENT, storeComment } from './comment'

const passageSchema = z.strictObject({
  change: reference.describe('The key of the change.'),
  quote: requiredLine('label.passage', 2000).describe('Words of its new text, or words that it strikes out.'),
  suggestion: line('label.suggestedWording', 2000).optional().describe('What should stand in their place.'),
})

export const addCommentSchema = proposalRef.extend({
  text: lines('label.comment', MAX_COMMENT).describe('"@" and a member’s name tells them of it.'),
  passage: passageSchema.optional(),
  replyTo: reference.optional().describe('The id of a comment in the thread that this continues.'),
})

/** Suggesting wording here does not make the member an author. The discussion stays open after the decision. */
export async function addComment(actor: Actor, input: z.input<typeof addCommentSchema>): Promise<void> {
  const { ruleset, proposal: number, text, passage, replyTo } = parseInput(addCommentSchema, input)
  if (!text && passage?.suggestion === undefined) throw invalid('text', msg('proposal.commentEmpty'))
  if (passage && replyTo) throw invalid('passage', msg('proposal.replyAboutThreads'))
  await writeRuleset(actor, ruleset, 'comment', async (scope) => {
    const proposal = await loadProposal(scope, number)
    const parent = replyTo ? await loadThreadStart(scope, proposal, replyTo) : null
    const place = passage && (await placeOf(scope, proposal, passage))
    const { change: changeKey, quote, suggestion } = passage ?? {}
    await storeComment(scope, proposal, text, { parentId: parent?.id, changeKey, ...place, quote, suggestion })
    await log(scope, 'proposal.comment', { proposal: number })
  })
}

/** The passage may be in the version before the council or in the draft, or be struck out in a diff of either. */
async function placeOf(
  scope: Scope,
  proposal: Proposal,
  { change: key, quote, suggestion }: z.output<typeof passageSchema>,
): Promise<{ field: string; isStruck: boolean }> {
  const { register, excerpts } = scope.view
  const formsIn = ({ changes }: ProposalText): Worded[] =>
    changes.filter((change): change is Worded => change.key === key && 'wording' in change)
  const fieldIn = (wording: Wording): string | undefined =>
    fieldShowing(
      shownFields(register, { ...wording, status: CURRENT }, excerpts).filter(({ field }) => field !== 'status'),
      quote,
    )

  const standing = formsIn(await loadDraft(scope, proposal))
  if (proposal.version > 0) standing.unshift(...formsIn(await loadVersionText(scope, proposal)))
  for (const { wording } of standing) {
    const field = fieldsWith(wording, quote)[0] ?? fieldIn(wording)
    if (!field) continue
    if (suggestion !== undefined) requireReplaceable(wording, quote, suggestion)
    return { field, isStruck: false }
  }

  const amendments = standing.filter((change) => change.kind === 'amend')
  const revisionOf = await lookUpBases(scope, amendments)
  let field = amendments.map(({ ruling, base }) => fieldIn(revisionOf(ruling, base))).find(Boolean)
  for (let number = proposal.version - 1; number > 0 && !field; number--)
    field = formsIn(await loadVersionText(scope, proposal, number))
      .map(({ wording }) => fieldIn(wording))
      .find(Boolean)
  if (!field) throw invalid('passage.quote', msg('proposal.changesNewText'))
  if (suggestion !== undefined) throw invalid('passage.quote', msg('proposal.thoseWordsStruck'))
  return { field, isStruck: true }
}

type Worded = ChangeOf<'create' | 'amend'>

function requireReplaceable(wording: Wording, quote: string, suggestion: string): void {
  const [field, ...others] = fieldsWith(wording, quote)
  if (others.length > 0) throw invalid('passage.quote', msg('proposal.thoseWordsCome'))
  if (!field || !replacePassage(wording, field, quote, suggestion))
    throw invalid('passage.quote', msg('proposal.suggestWordingOne'))
}

import { z } from 'zod'
import { fieldsWith, type PassageField, replacePassage } from '../../domain/council/passage'
import { line, lines, parseInput, reference, requiredLine } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { log } from '../audit'
import type { Proposal } from '../db/generated/client'
import { type Scope, writeRuleset } from '../scope'
import { loadThreadStart, MAX_COMMENT, storeComment } from './comment'
import { loadDraft, loadProposal, proposalRef } from './proposal'
import { loadVersionText } from './version'

const passageSchema = z.strictObject({
  change: reference.describe('The key of the change.'),
  quote: requiredLine('The passage', 2000).describe('Words of its question, answer or note.'),
  suggestion: line('The suggested wording', 2000).optional().describe('What should stand in their place.'),
})

export const addCommentSchema = proposalRef.extend({
  text: lines('The comment', MAX_COMMENT).describe('"@" and a member’s name tells them of it.'),
  passage: passageSchema.optional(),
  replyTo: reference.optional().describe('The id of a comment in the thread that this continues.'),
})

/** Suggesting wording here does not make the member an author. The discussion stays open after the decision. */
export async function addComment(actor: Actor, input: z.input<typeof addCommentSchema>): Promise<void> {
  const { ruleset, proposal: number, text, passage, replyTo } = parseInput(addCommentSchema, input)
  if (!text && passage?.suggestion === undefined) throw invalid('text', 'The comment is empty.')
  if (passage && replyTo) throw invalid('passage', 'A reply is about its thread’s passage, and names none of its own.')
  await writeRuleset(actor, ruleset, 'comment', async (scope) => {
    const proposal = await loadProposal(scope, number)
    const parent = replyTo ? await loadThreadStart(scope, proposal, replyTo) : null
    const field = passage && (await fieldOf(scope, proposal, passage))
    const { change: changeKey, quote, suggestion } = passage ?? {}
    await storeComment(scope, proposal, text, { parentId: parent?.id, changeKey, field, quote, suggestion })
    await log(scope, 'proposal.comment', { proposal: number })
  })
}

/** The passage may be in the version before the council, or in the draft. */
async function fieldOf(
  scope: Scope,
  proposal: Proposal,
  { change: key, quote, suggestion }: z.output<typeof passageSchema>,
): Promise<PassageField> {
  const texts = [
    ...(proposal.version > 0 ? [await loadVersionText(scope, proposal)] : []),
    await loadDraft(scope, proposal),
  ]
  for (const change of texts.flatMap(({ changes }) => changes.filter((own) => own.key === key))) {
    const [field, ...others] = 'wording' in change ? fieldsWith(change.wording, quote) : []
    if (!field || !('wording' in change)) continue
    if (suggestion === undefined || (others.length === 0 && replacePassage(change.wording, field, quote, suggestion)))
      return field
    throw invalid(
      'passage.quote',
      others.length > 0
        ? 'Those words come more than once. Select a little more.'
        : 'Suggest wording for one paragraph at a time.',
    )
  }
  throw invalid(
    'passage.quote',
    'The ruling’s question, answer and note do not have those words. Select them in its new text.',
  )
}

import { z } from 'zod'
import { changeSchema } from '../../domain/council/change'
import { rebaseChange } from '../../domain/council/rebase'
import { ordinal, parseInput, reference } from '../../domain/input'
import { rulingIn } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid, Refusal } from '../../domain/refusal'
import { richText } from '../../domain/richtext/canonicalise'
import { wordingOf } from '../../domain/rulings/content'
import { fieldLabel } from '../../domain/rulings/fields'
import { settleWording } from '../../domain/rulings/merge'
import { log } from '../audit'
import { loadChange, replaceChange } from '../proposals/draft-change'
import { proposalRef, writeProposal } from '../proposals/proposal'
import { lookUpBases } from '../proposals/revisions'

const schema = proposalRef.extend({
  key: reference,
  /** The published revision that the author compared with. */
  revision: ordinal('label.revision'),
  /** The change's count of saves when the conflict was shown. */
  saves: z.int().optional(),
  /** By the key of each place in conflict. A field's name stands for all of its places. */
  keep: z.record(z.string(), z.union([z.enum(['draft', 'published', 'both']), richText('label.newText')])),
})

/** Moves a change onto the latest revision. `keep` settles each place in conflict, and all else is merged. */
export async function resolveConflict(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const given = parseInput(schema, input)
  await writeProposal(actor, given, 'draft', async (scope, proposal) => {
    const stored = await loadChange(scope, proposal, given.key)
    if (given.saves !== undefined && given.saves !== stored.saves)
      throw new Refusal('conflict', msg('proposal.someoneElseEdited'))
    const revisionOf = await lookUpBases(scope, [stored.change])
    const { change, conflicts } = rebaseChange(scope.view, stored.change, revisionOf)
    if (conflicts.length === 0 || !('ruling' in change)) return

    const latest = rulingIn(scope.view, change.ruling)
    if (latest.revision !== given.revision)
      throw new Refusal('conflict', msg('proposal.hasChangedAgain', { id: latest.id }))
    if (stored.change.kind === 'amend' && change.kind === 'amend') {
      const base = wordingOf(revisionOf(latest.id, stored.change.base))
      change.wording = settleWording(base, stored.change.wording, wordingOf(latest.content), ({ key, field }) => {
        const choice = given.keep[key] ?? given.keep[field]
        if (choice === 'draft' || choice === 'published' || (choice && key !== field)) return choice
        throw invalid(`conflicts.${given.key}.${key}`, msg('proposal.chooseWhichText', { field: fieldLabel(field) }))
      })
    }
    await replaceChange(scope, proposal, parseInput(changeSchema, change))
    await log(scope, 'proposal.resolve', { proposal: proposal.number, key: given.key })
  })
}

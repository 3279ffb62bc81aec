import { z } from 'zod'
import { isEqual } from '@/lib/domain/canonical-json'
import type { ChangeOf } from '@/lib/domain/council/change'
import { needOneApproval, translationChange, translationFaults } from '@/lib/domain/council/translation'
import { ordinal, parseInput } from '@/lib/domain/input'
import { languageName } from '@/lib/domain/messages/languages'
import { msg, t } from '@/lib/domain/messages/message'
import type { Actor } from '@/lib/domain/permissions'
import { actorId } from '@/lib/domain/permissions'
import { Refusal, refuseProblems } from '@/lib/domain/refusal'
import { languageTag } from '@/lib/domain/register/items'
import { publicId } from '@/lib/domain/rulings/content'
import { translatableSchema } from '@/lib/domain/rulings/translatable'
import { log } from '../audit'
import type { Proposal } from '../db/generated/client'
import { fromJson } from '../db/installation'
import { replaceChange } from '../proposals/draft-change'
import { appendChanges, createProposal, loadProposal, OPEN_STATES } from '../proposals/proposal'
import type { Scope } from '../scope'
import { readRuleset, writeRuleset } from '../scope'
import { newKey } from './requests'
import { submitDraft } from './submit-proposal'

export const saveTranslationSchema = z.strictObject({
  ruleset: z.string(),
  id: publicId,
  language: languageTag,
  /** Null takes the translation away. */
  words: translatableSchema.nullable(),
  /** The revision of the original, and the sequence of the published translation, that the translator had before them. */
  revision: ordinal('label.revision'),
  replaces: z.int().min(0),
  /** The `stamp` of the drafted translation that they went on from, or empty if there was none. */
  drafted: z.string().default(''),
  /** Submit its proposal at once, with whatever else that has. */
  submit: z.boolean().optional(),
})

/** A translation that waits in an open proposal. */
export interface DraftedTranslation {
  change: ChangeOf<'translate'>
  proposal: Pick<Proposal, 'number' | 'state'>
  /** It differs after each save. */
  stamp: string
}

/**
 * Saves a translation in the open proposal that has it already, or else in the actor's draft of translations into that
 * language. Many can so go to the council as one proposal. A removal does not join that draft.
 */
export async function saveTranslation(
  actor: Actor,
  input: z.input<typeof saveTranslationSchema>,
): Promise<{ proposal: number }> {
  const { ruleset, submit, drafted: stamp, ...given } = parseInput(saveTranslationSchema, input)
  return writeRuleset(actor, ruleset, 'draft', async (scope) => {
    const { id, language } = given
    const all = await loadDrafted(scope, language)
    const drafted = all.get(id)
    const change = translationChange(scope.view, { ...given, key: drafted?.change.key ?? newKey() })
    // A retry of a save that did arrive is no conflict.
    const isSaved = isEqual(change, drafted?.change)
    if (!isSaved && stamp !== (drafted?.stamp ?? ''))
      throw new Refusal('conflict', msg('translation.savedMeanwhile', { id }))
    refuseProblems(translationFaults(scope.view, change))
    const { number } = drafted?.proposal ?? (await addToDraft(scope, change, given.words ? [...all.values()] : []))
    if (drafted && !isSaved) await replaceChange(scope, await loadProposal(scope, number), change)
    await log(scope, 'proposal.save', { proposal: number, key: change.key })
    if (submit) await submitDraft(scope, await loadProposal(scope, number))
    return { proposal: number }
  })
}

/** The translations into a language that open proposals have, by the id of their original. */
export async function readDraftedTranslations(
  actor: Actor,
  { ruleset, language }: { ruleset: string; language: string },
): Promise<Map<string, DraftedTranslation>> {
  return loadDrafted(await readRuleset(actor, ruleset, 'read-proposals'), language)
}

async function loadDrafted({ tx, rulesetId }: Scope, language: string): Promise<Map<string, DraftedTranslation>> {
  const rows = await tx.draftChange.findMany({
    where: { proposal: { rulesetId, state: { in: OPEN_STATES } }, change: { path: ['language'], equals: language } },
    select: { change: true, saves: true, proposal: { select: { number: true, state: true } } },
    orderBy: [{ proposal: { number: 'asc' } }, { position: 'asc' }],
  })
  return new Map(
    rows.map(({ change: stored, saves, proposal }) => {
      const change = fromJson<ChangeOf<'translate'>>(stored)
      return [change.id, { change, proposal, stamp: `${proposal.number}/${change.key}/${saves}` }]
    }),
  )
}

async function addToDraft(
  scope: Scope,
  change: ChangeOf<'translate'>,
  drafted: DraftedTranslation[],
): Promise<Proposal> {
  const { tx, rulesetId, actor, view } = scope
  const numbers = [...new Set(drafted.map(({ proposal }) => proposal.number))]
  const draft = await tx.proposal.findFirst({
    where: { rulesetId, number: { in: numbers }, state: 'draft', createdBy: actorId(actor) },
    orderBy: { number: 'desc' },
  })
  if (draft) {
    await appendChanges(scope, draft, [change])
    return draft
  }
  const title = t('translation.proposalTitle', { language: languageName(change.language) })
  const changes = [change]
  const proposal = await createProposal(scope, {
    title,
    reason: title,
    editorial: needOneApproval(view, changes),
    changes,
  })
  await log(scope, 'proposal.start', { proposal: proposal.number })
  return proposal
}

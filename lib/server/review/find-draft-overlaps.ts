import { z } from 'zod'
import { parseInput } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { authorityOf } from '../../domain/precedent/listings'
import { overlapsOfDraft } from '../../domain/review/overlaps/scan'
import type { RichText } from '../../domain/richtext/nodes'
import { paragraphs } from '../../domain/richtext/nodes'
import { blankWording, publicId, wordingSchema } from '../../domain/rulings/content'
import { readRuleset } from '../scope'
import { prepareWords } from './scan-overlaps'

const schema = z.strictObject({
  ruleset: z.string(),
  /** The ruling that is amended, if one is. */
  self: publicId.optional(),
  question: z.string().max(5000),
  answer: z.string().max(20_000),
  terms: wordingSchema.shape.terms,
})

export interface DraftOverlap {
  id: string
  question: string
  authority: string
  answer: RichText
}

const MAX_SHOWN = 3

/** The current rulings that may answer what a draft asks, likeliest first. */
export async function findDraftOverlaps(actor: Actor, input: z.input<typeof schema>): Promise<DraftOverlap[]> {
  const { ruleset, self, question, answer, terms } = parseInput(schema, input)
  const { view } = await readRuleset(actor, ruleset, 'read-proposals')
  await prepareWords(view)
  const draft = { ...blankWording(''), question: question.trim() || null, answer: paragraphs([answer]), terms }
  return overlapsOfDraft(view, draft, self)
    .slice(0, MAX_SHOWN)
    .map((ruling) => ({
      id: ruling.id,
      question: ruling.content.question ?? '',
      authority: authorityOf(view, ruling)?.name ?? '',
      answer: ruling.content.answer,
    }))
}

import { z } from 'zod'
import { lines, ordinal, reference, requiredLine } from '../input'
import { publicId, VERDICTS } from '../rulings/content'

const houseRuleSchema = z.strictObject({
  number: ordinal('The house rule’s number').optional().describe('Of one that this or an earlier pack has already.'),
  overrides: publicId.nullable().default(null).describe('The ruling that it replaces at the event.'),
  question: lines('The house rule’s question', 1000)
    .default('')
    .describe('Empty takes that of the ruling it overrides.'),
  verdict: z.enum(VERDICTS).nullable().default(null),
  text: lines('The house rule', 10_000).min(1, 'Write the house rule, or remove it.'),
})

export const packSchema = z.strictObject({
  name: requiredLine('The event’s name', 80),
  description: lines('The description', 1000).default(''),
  release: requiredLine('The release', 200),
  authorities: z
    .array(reference)
    .min(1, 'Choose at least one authority.')
    .max(100)
    .describe('Those that apply, the prevailing one first.'),
  houseRules: z.array(houseRuleSchema).max(200, 'A pack has at most 200 house rules.').default([]),
})

export type HouseRule = Required<z.output<typeof houseRuleSchema>>

/** What applies at one event. `release` is a release's id. */
export interface NewPack extends Omit<z.output<typeof packSchema>, 'houseRules'> {
  number: number
  houseRules: HouseRule[]
}

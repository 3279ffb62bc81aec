import { z } from 'zod'
import { lines, ordinal, reference, requiredLine, zodError } from '../input'
import { publicId, VERDICTS } from '../rulings/content'

const houseRuleSchema = z.strictObject({
  number: ordinal('label.houseRulesNumber').optional().describe('Of one that this or an earlier pack has already.'),
  overrides: publicId.nullable().default(null).describe('The ruling that it replaces at the event.'),
  question: lines('label.houseRulesQuestion', 1000)
    .default('')
    .describe('Empty takes that of the ruling it overrides.'),
  verdict: z.enum(VERDICTS).nullable().default(null),
  text: lines('label.houseRule', 10_000).min(1, zodError('ruleset.writeHouseRule')),
})

export const packSchema = z.strictObject({
  name: requiredLine('label.eventsName', 80),
  description: lines('label.description', 1000).default(''),
  release: requiredLine('label.release', 200),
  authorities: z
    .array(reference)
    .min(1, zodError('ruleset.chooseLeastOne'))
    .max(100)
    .describe('Those that apply, the prevailing one first.'),
  houseRules: z.array(houseRuleSchema).max(200, zodError('ruleset.packMostHouse')).default([]),
})

export type HouseRule = Required<z.output<typeof houseRuleSchema>>

/** What applies at one event. `release` is a release's id. */
export interface NewPack extends Omit<z.output<typeof packSchema>, 'houseRules'> {
  number: number
  houseRules: HouseRule[]
}

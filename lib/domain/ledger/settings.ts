import { z } from 'zod'
import { lines, reference, requiredLine, wholeNumber, zodError } from '../input'
import { policySchema } from './policy'

export const DEFAULT_REVIEW_MONTHS = 60

/** The parts of the desk that many councils never need. */
export const FEATURES = ['workedExamples', 'listChecks', 'builder'] as const
export type Feature = (typeof FEATURES)[number]

export const settingsSchema = z.strictObject({
  title: requiredLine('label.title', 120),
  description: lines('label.description', 1000),
  /** The council's own authority: new rulings and imports that name no other belong to it. */
  authority: reference,
  policy: policySchema,
  /** How long a review by the council lasts. With 0, one is enough for good. */
  reviewMonths: wholeNumber('label.intervalReview', 0, 1200),
  /** Only those that were switched by hand. It is omitted if none was. */
  features: z.partialRecord(z.enum(FEATURES), z.boolean()).optional(),
})

export type Settings = z.output<typeof settingsSchema>

export const slugSchema = z
  .string()
  .toLowerCase()
  .regex(/^[a-z0-9][a-z0-9-]{0,59}$/, zodError('ruleset.rulesetsAddressTakes'))

export const prefixSchema = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z0-9]{1,20}$/, zodError('ruleset.idPrefixTakes'))

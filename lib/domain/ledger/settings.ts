import { z } from 'zod'
import { line, lines, reference, requiredLine, wholeNumber, zodError } from '../input'
import { languageTag } from '../register/items'
import { PICTURE_NAME } from '../richtext/pictures'
import { policySchema } from './policy'

export const DEFAULT_REVIEW_MONTHS = 60

/** The parts of the desk that many councils never need. */
export const FEATURES = ['workedExamples', 'listChecks', 'builder'] as const
export type Feature = (typeof FEATURES)[number]

/** How the reading pages show whose they are. Each part is empty or null until it is set. */
export const clubSchema = z.strictObject({
  name: line('label.clubName', 80),
  /** The name of its stored logo. */
  picture: z.string().regex(PICTURE_NAME).nullable(),
  accent: z
    .string()
    .toLowerCase()
    .regex(/^#[0-9a-f]{6}$/, zodError('ruleset.accentTakes'))
    .nullable(),
})
export type Club = z.output<typeof clubSchema>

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
  /** It is omitted until it is first set. */
  club: clubSchema.optional(),
  /** Of its rulings. It is omitted until it is first set, and is then English. */
  language: languageTag.optional(),
  /** The club's, such as CH. It decides how the reading pages spell, and write dates and numbers. */
  country: z
    .string()
    .regex(/^[A-Z]{2}$/, zodError('ruleset.notACountry'))
    .optional(),
  /** Without it, one approval publishes a translation. */
  translationsNeedFullVote: z.boolean().optional(),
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
